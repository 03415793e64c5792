models:
  - name: int_scaling_seats
    description: One row per Congress, chamber and member who held a seat, with what int_linked_fit reads.
    columns:
      - {name: term_index, description: The term's place in time.}
      - {name: term, description: The same as in int_scaling_terms.}
      - {name: arrival, description: The place of this seat in the person's career.}
      - {name: party, description: "The party's lineage, which a change of label keeps."}
      - {name: leaning, description: '-1 for a member who by convention marks the left, and 1 for the right.'}
      - {name: is_named, description: Whether the setting `left` names the member or their party.}
      - {name: first_rollnumber, description: The first roll call at which they held the seat.}
      - {name: last_rollnumber, description: The last roll call at which they held the seat.}
      - {name: is_partial, description: Whether only part of the chamber is loaded.}
