{{ ranked_colleagues('contested_agreement_high asc') }}
