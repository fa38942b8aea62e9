#!/bin/bash
# Runs on each node as it starts. It formats the node's scratch disk if that is new, and mounts it at /scratch.
set -euo pipefail
disk=/dev/disk/by-id/google-scratch
blkid "$disk" > /dev/null || mkfs.ext4 -q -m 0 "$disk"
mkdir -p /scratch
grep -q "^$disk " /etc/fstab || echo "$disk /scratch ext4 defaults,nofail 0 0" >> /etc/fstab
mountpoint -q /scratch || mount /scratch
chmod 1777 /scratch
