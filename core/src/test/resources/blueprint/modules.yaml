# The part of Cluster Toolkit 1.95's module definitions that Liftplan's blueprints use.
# needs: required inputs. takes: the optional inputs that are used. gives: the outputs that another module here takes.
# idFills: the input that the module's id supplies. mustBeUsed: whether another module has to use it.
community/modules/compute/schedmd-slurm-gcp-v6-nodeset:
  needs: [name, project_id, region, subnetwork_self_link, zone]
  takes: [additional_disks, advanced_machine_features, allow_automatic_updates, bandwidth_tier, disk_size_gb, disk_type, dws_flex, enable_placement, enable_spot_vm, guest_accelerator, machine_type, network_storage, node_conf, node_count_dynamic_max, node_count_static, on_host_maintenance, spot_instance_config, startup_script]
  gives: [nodeset]
  idFills: name
  mustBeUsed: true
community/modules/compute/schedmd-slurm-gcp-v6-partition:
  needs: [partition_name]
  takes: [exclusive, is_default, nodeset, partition_conf, suspend_time]
  gives: [nodeset, partitions]
  mustBeUsed: true
community/modules/scheduler/schedmd-slurm-gcp-v6-controller:
  needs: [deployment_name, project_id, region, subnetwork_self_link]
  takes: [additional_disks, advanced_machine_features, allow_automatic_updates, bandwidth_tier, controller_startup_script, controller_state_disk, disk_size_gb, disk_type, enable_slurm_auth, guest_accelerator, login_nodes, machine_type, network_storage, nodeset, on_host_maintenance, partitions]
  gives: []
community/modules/scheduler/schedmd-slurm-gcp-v6-login:
  needs: [name_prefix, project_id, subnetwork_self_link]
  takes: [additional_disks, advanced_machine_features, allow_automatic_updates, bandwidth_tier, disk_size_gb, disk_type, guest_accelerator, machine_type, on_host_maintenance]
  gives: [login_nodes]
  idFills: name_prefix
  mustBeUsed: true
modules/network/vpc:
  needs: [deployment_name, project_id, region]
  takes: [enable_cloud_nat, enable_cloud_router, ips_per_nat]
  gives: [network_id, network_self_link, subnetwork_self_link]
  mustBeUsed: true
modules/network/private-service-access:
  needs: [labels, network_id, project_id]
  takes: []
  gives: [private_vpc_connection_peering]
modules/file-system/filestore:
  needs: [deployment_name, labels, network_id, project_id, region, zone]
  takes: [filestore_tier, local_mount, mount_options, size_gb]
  gives: [network_storage]
modules/file-system/managed-lustre:
  needs: [deployment_name, labels, name, network_id, network_self_link, private_vpc_connection_peering, project_id, remote_mount, zone]
  takes: [local_mount, mount_options, per_unit_storage_throughput, size_gib]
  gives: [network_storage]
modules/file-system/cloud-storage-bucket:
  needs: [deployment_name, labels, project_id, region]
  takes: [local_mount, mount_options, name_prefix, random_suffix, soft_delete_retention_duration, storage_class]
  gives: [network_storage]
modules/scripts/startup-script:
  needs: [deployment_name, labels, project_id, region]
  takes: [runners]
  gives: [controller_startup_script, startup_script]
