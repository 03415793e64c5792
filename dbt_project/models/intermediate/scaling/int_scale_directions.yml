models:
  - name: int_scale_directions
    description: >
      One row per scaled chamber of a legislature with no known left. Its scale is mirrored where
      that makes the anchor's score positive, or else keeps returning members on the side that they
      had in the term before.
