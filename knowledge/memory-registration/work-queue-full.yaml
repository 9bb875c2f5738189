id: work-queue-full
title: The adapter's work queue is full, or it refused the request
explanation: >-
  Posting a send or receive failed before anything reached the network. With errno 12 (ENOMEM) the queue was full, not
  the RAM. With no errno shown, a bad request or mismatched verbs libraries can give the same message.
details: >-
  A send keeps its slot until a completion for it, or for a later send, has been polled, so a program that never asks
  for completions fills the queue. Some drivers also return ENOMEM for too many scatter entries or too much inline data.
  EINVAL points to a bad request or to a queue pair in the wrong state.
versions: Any verbs program, perftest, MVAPICH and Open MPI's openib BTL.
signals:
  - regex:
      - 'ibv_post_(send|recv|srq_recv)\b.{0,40}(cannot allocate memory|ENOMEM|(returned|returns|errno|error|err|with|ret)[ :=]{1,3}-?12\b)'
      - '(error posting|failed to post) (send|recv|receive)\b.{0,60}(cannot allocate memory|ENOMEM)'
      - "Couldn.t post send.{0,40}err=12"
      - 'mlx5\w*\b.{0,60}work queue overflow'
      - '(SQ|RQ) \w{6} full \(\d+ head'
    strength: moderate
  # No errno, so the cause stays open
  - text:
      - "Error posting recv"
      - "Error posting send"
      - "Couldn't post send"
      - "Couldn't post recv"
      - "Couldn't post receive"
      - "IBV_POST_SR err"
      - "Call to ibv_post_send failed"
      - "ibv_post_send() failed"
      - "ibv_post_recv() failed"
    strength: weak
  - words:
      - ["send queue", "work queue", "receive queue"]
      - ["is full", "fills up", "gets full", overflow]
      - [rdma, verbs, ibv_, "queue pair"]
    strength: moderate
rivals: [ofed-version-mismatch, local-qp-operation-error, completion-queue-overrun]
checks:
  - run: ibv_devinfo -v | grep -E 'max_(qp_wr|srq_wr|sge)'; ldd ./PROGRAM | grep ibverbs
    where: on the failing node
    confirms: The queue depth in use is near these limits. If the libibverbs is not the system's, suspect a library mismatch first.
fixes:
  - who: user
    do: With MPI, undo any queue-depth tuning and rebuild against the node's own verbs libraries. In your own code, keep fewer requests outstanding than `max_send_wr` or `max_recv_wr`, signal some sends and poll their completions.
  - who: admin
    do: Run `ibv_rc_pingpong` between the same nodes. If it cannot post either, check that the driver and the verbs libraries come from one release.
samples:
  matches:
    - "ibv_post_send failed: Cannot allocate memory"
    - "error posting send request errno says Cannot allocate memory"
    - "Couldn't post send: qp 0 scnt=128 || err=12 tx_depth=128"
    - "mlx5: cn04: _mlx5_post_send:831: work queue overflow"
    - "ib_mthca 0000:04:00.0: SQ 000404 full (64 head, 0 tail, 64 max, 0 nreq)"
    - "My RDMA client fails after 128 writes because the send queue is full"
  shares:
    - "[5] Abort: Error posting recv at line 612 in file viapriv.c"
  misses:
    - "ibv_post_send failed: Invalid argument"
sources:
  - https://github.com/linux-rdma/rdma-core/blob/v64.0/libibverbs/man/ibv_post_send.3
  - https://github.com/linux-rdma/rdma-core/blob/v64.0/providers/mlx5/qp.c
  - https://github.com/grondo/mvapich-cce/blob/07401b811055bad8d8607c8eafc95e2365d538a3/mpid/ch_gen2/viapriv.c
