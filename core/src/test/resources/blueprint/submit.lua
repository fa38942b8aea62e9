-- Stands in for slurmctld. It submits each job of a file to a job_submit.lua, and prints where the job went.
slurm = { SUCCESS = 0, ERROR = -1, NO_VAL = 0xfffffffe, NO_VAL16 = 0xfffe, log_user = function() end }
dofile(arg[1])
for line in io.lines(arg[2]) do
  local request = load("return " .. line)()
  for _, field in ipairs({ "time_limit", "min_nodes", "num_tasks" }) do request[field] = request[field] or slurm.NO_VAL end
  for _, field in ipairs({ "cpus_per_task", "ntasks_per_node" }) do request[field] = request[field] or slurm.NO_VAL16 end
  if slurm_job_submit(request, {}, 1000) == slurm.SUCCESS then
    local size = request.features and " " .. request.features .. " nodes=" .. request.min_nodes .. " mem=" .. tostring(request.min_mem_per_node)
    print(request.partition .. (size or "") .. (request.tres_per_node and " " .. request.tres_per_node or ""))
  else
    print("refused")
  end
end
