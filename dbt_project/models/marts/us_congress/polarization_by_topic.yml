models:
  - name: polarization_by_topic
    description: >
      One row per Congress, chamber, scheme and contested topic, for each scheme's 40 topics with
      most contested roll calls. A roll call can have several topics, or none.
    config:
      meta:
        congress_only: false
        skips:
          - where: max_modularity is null
            reason: Topics with under 10 contested roll calls have no modularity.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, scheme, topic]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: scheme
        description: The coding that the topic belongs to, as in rollcall_topics.
      - name: topic
        description: The topic's name in that scheme.
      - {name: contested_rollcalls, description: '{{ doc("subset_rollcalls") }}'}
      - {name: network_size, description: '{{ doc("subset_network_size") }}'}
      - {name: max_modularity, description: '{{ doc("subset_modularity") }}'}
      - {name: modularity_low, description: '{{ doc("subset_low") }}'}
      - {name: modularity_high, description: '{{ doc("subset_high") }}'}
      - {name: party_modularity, description: '{{ doc("subset_party_modularity") }}'}
      - {name: community_count, description: '{{ doc("subset_community_count") }}'}
