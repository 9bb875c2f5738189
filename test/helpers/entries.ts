import { entrySchema } from "../../src/knowledge/entry-schema.js";

/** A made-up entry of a site's, as a person writes it. */
export const SCRATCH_YAML = `id: scratch-not-mounted
title: The scratch file system is not mounted on this node
explanation: The node came back from a reboot before its storage did.
signals:
  - text: "prolog: /scratch is not a mount point" # a literal
    strength: strong
  - regex: 'chdir to /scratch/\\S+ failed'
    strength: moderate
checks:
  - run: findmnt /scratch
fixes:
  - who: admin
    do: Drain the node and mount the file system.
samples:
  matches: ["slurmd[812]: prolog: /scratch is not a mount point"]
  misses: ["prolog: /scratch is mounted"]
sources: []
`;
export const SCRATCH_PASTE = "slurmd[4471]: error: prolog: /scratch is not a mount point";

export const LICENCE_PASTE = "srun: error: flexd on lic07 refused seat 12 for solver";

/** Made up, like its paste. */
export function licenceEntry(changes = {}) {
  return entrySchema.parse({
    id: "no-licence-seat",
    title: "No licence seat is free",
    explanation: "All seats are in use.",
    signals: [{ like: "flexd on * refused seat * for", strength: "strong" }],
    fixes: [{ who: "user", do: "Ask for the licence in your job script." }],
    samples: { matches: ["flexd on lic01 refused seat 3 for mesher"], misses: ["flexd on lic01 granted seat 3"] },
    ...changes,
  });
}
