{{ network_communities(ref('int_member_scores')) }}
