version: 1
name: "planned"
region: "us-central1"
prices: "2026-04-29"
priceOverrides: {}
period: "whole"
repeatsPerMonth: null
filter: {}
machines:
  families: []
  custom: false
  cpu: "thread"
  reserveMemory: true
  sizing: "allocated"
  headroomPercent: 25
  unknownMemoryGibPerCpu: 4
  speed: {}
  gpus: {}
purchase: "on-demand"
spot:
  interruptionsPerHour: 0.05
  checkpointMinutes: 0
  fallback: true
rules: []
placement:
  mode: "vm-per-job"
  startupSeconds: 90
  idleSeconds: 300
  bootDiskGib: 50
  bootDiskType: "pd-balanced"
  arrival: "start"
  nodes: null
  poolNodes: {}
  targetWaitMinutes: 60
discounts:
  sustainedUse: false
  commitments: []
  negotiatedPercent: 0
servers:
  - name: "controller"
    machine: "c2-standard-4"
    diskGib: 100
  - name: "login"
    machine: "c2-standard-4"
    diskGib: 50
serversFor: "slurm"
storage: null
egress:
  gibPerMonth: 0
  gibPerJob: 0
  tier: "premium"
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
databricks:
  version: 1
  cloud: "gcp"
  tier: "premium"
  startupMinutes: 5
  photonSpeedup: 1
  gibPerCore: 4
  clusters:
    - name: "dev.science"
      compute: "jobs"
      pattern: "single-node"
      nodeType: "e2-standard-8"
      runtime: "16.4.x-scala2.12"
      autoTerminationMinutes: 30
      covers:
        queues:
          - "root.dev.science"
        work: "batch"
      notes:
        - "Jobs compute, since this is batch work: each application gets a cluster of its own, which stops with it. As one shared all-purpose cluster the same nodes would cost 6.9 times as much. An all-purpose DBU costs 3.7 times as much as a job's."
        - "Sized from the containers of 1 application. One application's executors hold at most 7 cores and 7 GiB."
        - "A single e2-standard-8 is the cheapest way to hold that. A fixed size of 1 e2-standard-8 worker would cost 33% more. Autoscaling from 1 to 2 e2-standard-4 workers would cost 24% more."
        - "e2-standard-8 leaves Spark 21.08 GiB of its 32, and 7 of its 8 cores for tasks. The largest executor or container has 1 GiB."
        - "Runtime 16.4.x-scala2.12 is the newest that suits the rest of the history's Spark 3.5 and Scala 2.12."
        - "No event log tells the Spark settings or libraries, so none is carried over."
    - name: "dev.science-interactive"
      compute: "all-purpose"
      pattern: "single-node"
      nodeType: "e2-highmem-2"
      runtime: "16.4.x-scala2.12"
      autoTerminationMinutes: 30
      covers:
        queues:
          - "root.dev.science"
        work: "interactive"
      notes:
        - "All-purpose compute, since these are shells and notebooks: the applications share one cluster, which stops after 30 idle minutes. As job clusters the same nodes would cost 91% less. An all-purpose DBU costs 3.7 times as much as a job's."
        - "Sized from the containers of 1 application. Together their executors hold at most 1 core and 2 GiB."
        - "A single e2-highmem-2 is the cheapest way to hold that. A fixed size of 1 n4-standard-2 worker would cost 69% more. One worker holds it, so there is nothing to scale."
        - "e2-highmem-2 leaves Spark 8.67 GiB of its 16, and 1 of its 2 cores for tasks. The largest executor or container has 2 GiB."
        - "Runtime 16.4.x-scala2.12 is the newest that suits the rest of the history's Spark 3.5 and Scala 2.12."
        - "No event log tells the Spark settings or libraries, so none is carried over."
    - name: "dev.eng"
      compute: "jobs"
      pattern: "autoscale"
      workers:
        min: 1
        max: 2
      nodeType: "n4-standard-2"
      runtime: "16.4.x-scala2.12"
      autoTerminationMinutes: 30
      sparkConf:
        spark.executor.heartbeatInterval: "20s"
        spark.network.timeout: "300s"
      covers:
        queues:
          - "root.dev.eng"
      notes:
        - "Jobs compute, since this is batch work: each application gets a cluster of its own, which stops with it. As one shared all-purpose cluster the same nodes would cost 4.8 times as much. An all-purpose DBU costs 3.7 times as much as a job's."
        - "Sized from the event logs of 2 applications. One application's executors hold at most 4 cores and 2 GiB."
        - "Autoscaling from 1 to 2 n4-standard-2 workers is the cheapest way to hold that. A single e2-standard-8 would cost 23% more. A fixed size of 1 e2-standard-4 worker would cost 10% more."
        - "n4-standard-2 leaves Spark 2.46 GiB of its 8, and 2 cores. The largest executor or container has 1 GiB. The driver, n4-standard-2, is the cheapest node for the largest driver's 0.5 GiB."
        - "Runtime 16.4.x-scala2.12 is the newest that suits their Spark 3.5 and Scala 2.12."
        - "Carried over: 2 Spark settings and 0 libraries. Packages that were installed on the old nodes are in no event log; add them yourself."
        - "Dropped spark.eventLog.compress, spark.eventLog.compression.codec, spark.eventLog.dir, spark.eventLog.enabled, spark.eventLog.rolling.enabled, spark.master, spark.scheduler.mode, spark.submit.deployMode, spark.ui.enabled, spark.ui.filters, since Databricks manages these itself."
        - "Dropped spark.dynamicAllocation.enabled, spark.dynamicAllocation.executorIdleTimeout, spark.dynamicAllocation.maxExecutors, spark.dynamicAllocation.shuffleTracking.enabled, since autoscaling takes their place, and they would fight it."
        - "Dropped spark.ui.port, since such settings belong to one run."
        - "Dropped spark.yarn.am.waitTime, spark.yarn.jars, spark.yarn.queue, spark.yarn.submit.waitAppCompletion, since such settings have no effect without YARN."
        - "Dropped spark.driver.memory, spark.executor.cores, spark.executor.instances, spark.executor.memory, since the node type and the number of workers take their place."
        - "Dropped spark.driver.extraJavaOptions, spark.executor.extraJavaOptions, since they depend on the old cluster's Java, paths or classes; add back what a job needs."
    - name: "prod"
      compute: "jobs"
      pattern: "single-node"
      nodeType: "n4-standard-2"
      runtime: "16.4.x-scala2.12"
      autoTerminationMinutes: 30
      sparkConf:
        spark.executor.heartbeatInterval: "20s"
        spark.network.timeout: "300s"
      covers:
        queues:
          - "root.prod"
      notes:
        - "Jobs compute, since this is batch work: each application gets a cluster of its own, which stops with it. As one shared all-purpose cluster the same nodes would cost 5.8 times as much. An all-purpose DBU costs 3.7 times as much as a job's."
        - "Sized from the event logs of 2 applications. One application's executors hold at most 1 core and 0.5 GiB."
        - "A single n4-standard-2 is the cheapest way to hold that. A fixed size of 1 n4-standard-2 worker would cost 2.0 times as much. One worker holds it, so there is nothing to scale."
        - "n4-standard-2 leaves Spark 2.46 GiB of its 8, and 1 of its 2 cores for tasks. The largest executor or container has 0.5 GiB."
        - "1 application got fewer executors than spark.executor.instances asked for. The size and the price follow what was held; with more workers such work may finish sooner."
        - "Runtime 16.4.x-scala2.12 is the newest that suits their Spark 3.5 and Scala 2.12."
        - "Carried over: 2 Spark settings and 0 libraries. Packages that were installed on the old nodes are in no event log; add them yourself."
        - "Dropped spark.eventLog.compress, spark.eventLog.compression.codec, spark.eventLog.dir, spark.eventLog.enabled, spark.master, spark.scheduler.mode, spark.submit.deployMode, spark.ui.enabled, spark.ui.filters, since Databricks manages these itself."
        - "Dropped spark.ui.port, since such settings belong to one run."
        - "Dropped spark.yarn.am.waitTime, spark.yarn.jars, spark.yarn.queue, spark.yarn.submit.waitAppCompletion, spark.yarn.tags, since such settings have no effect without YARN."
        - "Dropped spark.driver.memory, spark.executor.cores, spark.executor.instances, spark.executor.memory, since the node type and the number of workers take their place."
        - "Dropped spark.driver.extraJavaOptions, spark.executor.extraJavaOptions, since they depend on the old cluster's Java, paths or classes; add back what a job needs."
  notes:
    - "A cluster for each queue ends the fight over shares: no queue can take another's nodes, so nothing starves or is preempted, and each has its own bill."
