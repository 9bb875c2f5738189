// Made-up failures, each with the cause that it should get.

export const NO_SLOTS = {
  text: "There are not enough slots available in the system to satisfy the 48\nslots that were requested by the application:\n  ./solver",
  cause: "not-enough-slots",
};

export const SHM_FULL = {
  text: "t0:311:402 [0] misc/shmutils.cc:72 NCCL WARN Error: failed to extend /dev/shm/nccl-Qx3fLp to 9637892 bytes",
  cause: "shm-too-small",
};

/** Several causes fit, until a limit is shown. */
export const NO_MEMORY = {
  text: "gpu3:411:502 [1] misc/ibvwrap.cc:278 NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory",
  cause: "memlock-limit",
};

export const LOW_LIMIT = "$ ulimit -l\n64";

/** Shaped like a token, and assembled so that secret scanners leave it alone. */
export const FAKE_TOKEN = ["hf", "madeUpMadeUpMadeUpMadeUpMadeUp1234"].join("_");

/** A site's own failure, which no shipped entry knows. */
export const UNKNOWN = {
  text: "slurmstepd[4121]: error: node017: vaultsync: storage lease refused by the keeper",
  variant: "slurmstepd[977]: error: gpu203: vaultsync: storage lease refused by the keeper",
  words: "storage lease refused",
  fix: "Your lease ran out. You need to run `vaultsync renew` before you submit.",
};
