# Paste this at https://api.slack.com/apps under "Create New App", "From a manifest".
# It sets up Socket Mode. docs/slack.md lists the changes for HTTP.
display_information:
  name: rootrank
  description: Ranks the causes of InfiniBand, RDMA, MPI and NCCL failures
features:
  bot_user:
    display_name: rootrank
    always_online: true
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
    - command: /rootrank
      description: Look up an error, a code or a few words
      usage_hint: "[error or words] | show ID | tickets | forget | help"
      should_escape: true
  shortcuts:
    - name: Diagnose this
      type: message
      callback_id: diagnose
      description: Rank the causes of the error in this message
    - name: Teach rootrank
      type: message
      callback_id: teach
      description: Draft an entry from this thread (curators only)
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history
      - channels:read
      - chat:write
      - commands
      - files:read
      - groups:history
      - im:history
      - im:read
      - im:write
      - mpim:history
      - reactions:read
      - users:read
      - users:read.email
settings:
  socket_mode_enabled: true
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - app_home_opened
      - app_mention
      - message.channels
      - message.groups
      - message.im
      - message.mpim
      - reaction_added
      - reaction_removed
  token_rotation_enabled: false
