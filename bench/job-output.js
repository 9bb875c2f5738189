const ERROR =
  "gpu3:411:502 [1] misc/ibvwrap.cc:278 NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory";

/** Made-up job output, no line like another, that ends in a failure. */
export function jobOutput(bytes, first = 0) {
  const lines = [];
  for (let step = first, size = 0; size < bytes; step++) {
    const line =
      step % 4 === 0
        ? `gpu${step % 64}:411:502 [${step % 8}] NCCL INFO Channel ${step % 32}/0 : ${step}[0] -> ${step + 1}[1] via NET/IB/0`
        : `[rank ${step % 512}] step ${step} loss ${(1 / (step + 1)).toFixed(8)} lr 3e-4 tokens/s ${step % 9973}`;
    lines.push(line);
    size += line.length + 1;
  }
  return [...lines, ERROR].join("\n");
}
