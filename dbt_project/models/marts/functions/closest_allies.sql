{{ ranked_colleagues('contested_agreement_low desc') }}
