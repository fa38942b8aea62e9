version: 1
name: "rules-and-speed"
region: "us-central1"
prices: "2026-04-29"
priceOverrides: {}
period: "whole"
repeatsPerMonth: null
filter: {}
machines:
  families:
    - "n2"
    - "c2d"
  custom: false
  cpu: "thread"
  reserveMemory: false
  sizing: "allocated"
  headroomPercent: 25
  unknownMemoryGibPerCpu: 4
  speed:
    c2d: 1.2
  gpus:
    '*': "nvidia-tesla-a100"
purchase: "on-demand"
spot:
  interruptionsPerHour: 0
  checkpointMinutes: 0
  fallback: false
rules:
  - when:
      partition: "highmem"
    machine: "m3-ultramem-64"
  - when:
      maxHours: 2
    purchase: "spot"
placement:
  mode: "vm-per-job"
  startupSeconds: 0
  idleSeconds: 300
  bootDiskGib: 0
  bootDiskType: "pd-balanced"
  arrival: "start"
  nodes: null
  poolNodes: {}
  targetWaitMinutes: 60
discounts:
  sustainedUse: false
  commitments: []
  negotiatedPercent: 0
servers: []
serversFor: "any"
storage: []
egress:
  gibPerMonth: 0
  gibPerJob: 0
  tier: "standard"
  destination: "americas"
scratch:
  gib: 0
  type: "pd-balanced"
nat: null
monthlyItems: []
move:
  gib: null
  linkMbps: 1000
  efficiencyPercent: 80
onPrem: null
currency:
  code: "USD"
  perUsd: 1
databricks: null
