#!/bin/bash
# Runs on the controller, before Slurm first starts. It turns on job_submit.lua.
set -euo pipefail
chmod 644 /etc/slurm/job_submit.lua

# The toolkit writes slurm.conf anew after each change to the cluster and then restarts slurmctld,
# so the line is put back at every start.
mkdir -p /etc/systemd/system/slurmctld.service.d
cat > /etc/systemd/system/slurmctld.service.d/routing.conf <<'UNIT'
[Service]
ExecStartPre=/bin/sh -c 'grep -qs ^JobSubmitPlugins /etc/slurm/slurm.conf /etc/slurm/cloud.conf || { echo; echo JobSubmitPlugins=lua; } >> /etc/slurm/slurm.conf'
UNIT
systemctl daemon-reload
