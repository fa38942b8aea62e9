-- Sends each job to the node set on which Liftplan priced such jobs. slurmctld runs it when a job is submitted.
-- The tables come first. Amounts are for one node, memory is in MiB, and prices are US dollars an hour.

%TABLES%
local WEEK_MINUTES = 7 * 24 * 60
local YEAR_MINUTES = 365 * 24 * 60

-- Slurm marks a number that was not given with one of the two largest values of its type.
local function given(value, unset)
  return value and value > 0 and value < (unset or slurm.NO_VAL) and value or nil
end

-- Reads a request such as gres/gpu:a100:2. It gives the count, the type, the request without the type, and any share,
-- such as 2shard. Google's GPUs are not divided, so a share becomes one GPU.
local function gpus_in(request)
  for item in (request or ""):gmatch("[^,]+") do
    local prefix = item:match("^gres[:/]") or ""
    local name, rest = item:sub(#prefix + 1):match("^(%a*)(.*)$")
    if (name == "gpu" or name == "shard" or name == "mps") and (rest == "" or rest:match("^[:=]")) then
      local kind, count = rest:match("^(.*)[:=](%d+)$")
      local share = name ~= "gpu" and (count or 1) .. name
      count = share and math.min(1, tonumber(count) or 1) or tonumber(count) or 1
      local from, to = request:find(item, 1, true)
      local untyped = request:sub(1, from - 1) .. prefix .. "gpu:" .. count .. request:sub(to + 1)
      return count, (kind or rest):sub(2):lower(), untyped, share
    end
  end
end

-- What is known of a job whatever its number of nodes. Google's nodes do not have the site's GPU types, so they are removed.
local function read(request, site, partition)
  local job = {
    partition = site.name,
    account = request.account or request.default_account or "",
    user = request.user_name or "",
    qos = request.qos or request.default_qos or "",
    name = request.name or "",
    minutes = given(request.time_limit) or given(partition.default_time) or given(partition.max_time) or math.huge,
    gpu_type = "",
  }
  for _, field in ipairs({ "tres_per_node", "tres_per_job", "tres_per_task" }) do
    local count, kind, untyped, share = gpus_in(request[field])
    if count and count > 0 then
      job[field], job.gpu_type = count, kind ~= "" and kind or site.gpu_type or ""
      if share then job.gpu_type = job.gpu_type == "" and share or job.gpu_type .. "_" .. share end
      if kind ~= "" or share then request[field] = untyped end
    end
  end
  return job
end

-- Spreads a job evenly over some nodes.
local function spread(job, nodes, request, partition)
  local tasks = given(request.num_tasks) or nodes * (given(request.ntasks_per_node, slurm.NO_VAL16) or 1)
  job.nodes = nodes
  job.gpus = job.tres_per_node or math.ceil((job.tres_per_job or tasks * (job.tres_per_task or 0)) / nodes)
  job.cpus = math.max(
    math.ceil(tasks / nodes) * (given(request.cpus_per_task, slurm.NO_VAL16) or 1),
    given(request.pn_min_cpus, slurm.NO_VAL16) or 1,
    job.gpus * (gpus_in(request.cpus_per_tres) or 0))
  local per_gpu = gpus_in(request.mem_per_tres)
  job.asked_mib = given(request.min_mem_per_node)
    or given(request.min_mem_per_cpu) and job.cpus * request.min_mem_per_cpu
    or per_gpu and job.gpus * per_gpu
  job.mib = job.asked_mib or job.cpus * (given(partition.def_mem_per_cpu) or MIB_PER_CPU)
end

local function within(value, range)
  return not range or (value >= (range.min or 0) and value <= (range.max or math.huge))
end

local function matches_glob(text, glob)
  local pattern = glob:gsub("%p", function(sign)
    return sign == "*" and ".*" or sign == "?" and "[^\128-\191][\128-\191]*" or "%" .. sign
  end)
  return text:match("^" .. pattern .. "$") ~= nil
end

local function catches(when, job)
  for _, field in ipairs({ "partition", "account", "user", "qos" }) do
    if when[field] and not when[field][job[field]] then return false end
  end
  local shape = when.shape
  return (not when.name or matches_glob(job.name, when.name))
    and (not when.gpu_type or ("+" .. job.gpu_type .. "+"):find("+" .. when.gpu_type .. "+", 1, true))
    and within(job.minutes / 60, when.limit_hours)
    and within(job.cpus * job.nodes, when.cpus)
    and within(job.mib * job.nodes / 1024, when.gib)
    and (not shape or (job.cpus == shape.cpus and job.gpus == shape.gpus and (shape.mib and job.mib or job.asked_mib) == shape.mib))
end

local function fits(machine, job)
  return machine.cpus >= job.cpus and machine.mib >= job.mib and (machine.gpus or 0) >= job.gpus
end

local function first_fit(machines, job)
  for _, machine in ipairs(machines or {}) do
    if fits(machine, job) then return machine end
  end
end

-- How long a job would be billed if it ran to its time limit. An interruption of any node loses the work since the last checkpoint.
local function billed_seconds(speed, job, interruptions_an_hour)
  local seconds = math.max(60, STARTUP_SECONDS + math.min(job.minutes, YEAR_MINUTES) * 60 / speed)
  local rate = job.nodes * interruptions_an_hour / 3600
  if rate > 0 then
    local stretch = CHECKPOINT_SECONDS > 0 and math.min(seconds, CHECKPOINT_SECONDS) or seconds
    seconds = seconds / stretch * (math.exp(rate * stretch) - 1) / rate
  end
  return seconds
end

local function cost(machine, job, interruptions_an_hour)
  local share = job.cpus * (machine.per_cpu or 0) + job.mib * (machine.per_mib or 0) + job.gpus * (machine.per_gpu or 0)
  return (machine.usd + share) * billed_seconds(machine.speed, job, interruptions_an_hour)
end

-- Whether Spot could slow a job more than is allowed, even if a faster machine did not shorten it.
local function too_slow(machine, job)
  local speed = math.min(1, machine.speed)
  return billed_seconds(speed, job, INTERRUPTIONS_AN_HOUR) > MOST_STRETCH * billed_seconds(speed, job, 0)
end

local function pays(route, machine, job)
  local other = first_fit(route.against, job)
  if route.purchase == "spot" then
    return not other or (not too_slow(machine, job) and cost(machine, job, INTERRUPTIONS_AN_HOUR) <= cost(other, job, 0))
  end
  -- Google removes a Flex-start VM after a week, and nobody would wait for one that saves nothing.
  return job.minutes <= WEEK_MINUTES and (not other or machine.usd / machine.speed < 0.999 * other.usd / other.speed)
end

local function follow(route, job)
  local offer = first_fit(route.offers, job)
  if not route.offers or (offer and pays(route, offer, job)) then
    for _, machine in ipairs(route.discounted or {}) do
      if fits(machine, job) and (route.purchase ~= "spot" or pays(route, machine, job)) then return machine end
    end
  end
  -- Where no run of the history fell back, there is no on-demand node set to fall back on.
  return first_fit(route.on_demand, job)
    or (route.purchase == "spot" or job.minutes <= WEEK_MINUTES) and first_fit(route.discounted, job)
end

-- A GPU type that the history never had takes any GPU.
local function choose(job)
  local known = false
  for _, route in ipairs(ROUTES) do known = known or (route.gpu_types or {})[job.gpu_type] end
  for _, route in ipairs(ROUTES) do
    local gpus = route.gpu_types
    if (gpus ~= nil) == (job.gpus > 0) and (not gpus or not known or gpus[job.gpu_type]) and catches(route.when, job) then
      local machine = follow(route, job)
      if machine then return machine end
    end
  end
end

-- Slurm accepts a list of partitions. The first that exists here is taken.
local function site_partition(asked)
  local names = { asked }
  for name in asked:gmatch("[^,]+") do names[#names + 1] = name end
  for _, name in ipairs(names) do
    for _, site in ipairs(PARTITIONS) do
      if name == site.name or name == site.here then return site end
    end
  end
end

function slurm_job_submit(request, partitions, uid)
  local site = request.partition and site_partition(request.partition) or not request.partition and PARTITIONS[1]
  -- A job that names its nodes is left alone, and so is one for a partition that was added later.
  if not site or request.req_nodes then return slurm.SUCCESS end
  local partition = partitions[site.here] or {}
  local job = read(request, site, partition)
  local tasks, per_node = given(request.num_tasks) or 1, given(request.ntasks_per_node, slurm.NO_VAL16)
  local stated = given(request.min_nodes) or per_node and math.ceil(tasks / per_node)
  -- A job that leaves its number of nodes open gets the fewest that hold it.
  for nodes = stated or 1, stated or math.max(tasks, job.tres_per_job or 1) do
    spread(job, nodes, request, partition)
    local machine = choose(job)
    if machine then
      request.partition, request.features = machine.partition or site.here, machine.nodes
      request.min_nodes, request.max_nodes = nodes, nodes
      -- On a node of its own, Slurm would multiply memory for each CPU by all the node's CPUs, and refuse the job. 0 is all memory.
      if machine.own and not request.mem_per_tres then request.min_mem_per_node = 0 end
      return slurm.SUCCESS
    end
  end
  slurm.log_user("No node set for this job has the CPUs, memory and GPUs that it asks for, for as long as its time limit.")
  return slurm.ERROR
end

function slurm_job_modify(request, job, partitions, uid)
  return slurm.SUCCESS
end
