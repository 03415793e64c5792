models:
  - name: int_party_support
    description: >
      One row per voting member and each of the chamber's two main parties, where the chamber had a
      party-unity roll call.
