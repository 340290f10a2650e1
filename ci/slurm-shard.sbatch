#!/usr/bin/env bash
# One task of the job array that ci/slurm-class submits. A task that is requeued resumes.
#SBATCH --job-name=rastercheck
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=3G
#SBATCH --requeue
set -euo pipefail

rastercheck=$1 shards=$2 path=$3 out=$4
shift 4
exec "$rastercheck" batch --shard "$SLURM_ARRAY_TASK_ID/$shards" --jobs "$SLURM_CPUS_PER_TASK" \
    --out "$out/shards/$SLURM_ARRAY_TASK_ID" "$@" -- "$path"
