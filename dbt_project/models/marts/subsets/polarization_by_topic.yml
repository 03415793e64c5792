models:
  - name: polarization_by_topic
    description: >
      One row per term, chamber, scheme and contested topic, for each scheme's 40 topics with
      most contested roll calls. A roll call can have several topics, or none.
    config:
      meta:
        skips:
          - where: max_modularity is null
            reason: Topics with under 10 contested roll calls have no modularity.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, scheme, topic]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - name: scheme
        data_type: varchar
        description: The coding that the topic belongs to, as in rollcall_topics.
      - name: topic
        data_type: varchar
        description: The topic's name in that scheme.
      - {name: contested_rollcalls, data_type: integer, description: '{{ doc("subset_rollcalls") }}'}
      - {name: network_size, data_type: integer, description: '{{ doc("subset_network_size") }}'}
      - {name: max_modularity, data_type: double, description: '{{ doc("subset_modularity") }}'}
      - {name: modularity_low, data_type: double, description: '{{ doc("subset_low") }}'}
      - {name: modularity_high, data_type: double, description: '{{ doc("subset_high") }}'}
      - {name: party_modularity, data_type: double, description: '{{ doc("subset_party_modularity") }}'}
      - {name: community_count, data_type: integer, description: '{{ doc("subset_community_count") }}'}
