packages:
  # After installing another release, run `rollcall init` on this folder again to renew this line.
  - local: ""  # rollcall
