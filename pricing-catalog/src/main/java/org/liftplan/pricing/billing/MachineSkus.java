package org.liftplan.pricing.billing;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Unit;

/** Reads the descriptions of the SKUs for vCPUs, memory, GPUs and local SSDs. Each pattern must match the whole of one. */
final class MachineSkus {
    /** Stands in place of a family for the premium that M2 costs over M1. */
    static final String M2_PREMIUM = "m2-premium";

    private static final Pattern LOOK_ALIKE =
            pattern(".*\\b(Sole Tenancy|DWS|Reserved|Calendar Mode|Flex.start|Discount Premium|Confidential)\\b.*");
    private static final Pattern FLEX_START = pattern(
            "^DWS (?:Defined Duration|Flex.Start) | attached to DWS Defined Duration VMs|(?<=^DWS Flex.Start H4D) Standard");
    private static final Pattern COMMITMENT = pattern("Commitment(?: v\\d+)?: (.+) for (\\d+) Years?");
    private static final Pattern SPOT =
            pattern("^(?:Spot Preemptible|Preemptible|Spot) | attached to (?:Spot Preemptible|Preemptible|Spot) VMs");
    private static final Pattern PLACED = pattern("(.+?)(?: running)? in (.+)");
    private static final Pattern VM = pattern(
            "(?:(?<family>.+?) )??(?:Predefined )?(?<custom>Custom )?(?<extended>Extended )?(?:Instance )?(?<part>Core|Cpu|Ram)");
    private static final Pattern FAMILY = pattern("([a-z]\\d{1,2}[a-z]*\\d*)(?: AMD| Arm| Intel| Memory-optimized)?");
    private static final Pattern SSD =
            pattern("(?:([a-z]\\d{1,2}[a-z]*) )?(?:Instance )?Local SSD|SSD backed Local Storage");
    private static final Pattern GPU = pattern("(?:Nvidia )?(?:Tesla )?(.+) GPU");

    private static final Map<String, String> FAMILIES = Map.of(
            "",
            "n1",
            "compute optimized",
            "c2",
            "memory-optimized",
            "m1",
            "memory optimized upgrade premium for memory-optimized",
            M2_PREMIUM,
            "a3plus",
            "a3-mega",
            "a3mega",
            "a3-mega",
            "a3ultra",
            "a3-ultra",
            "m4ultramem224",
            "m4-ultramem-224");
    private static final Map<String, String> WHOLE_VMS =
            Map.of("micro instance with burstable cpu", "f1", "small instance with 1 vcpu", "g1");
    private static final Map<String, String> GPUS = Map.ofEntries(
            Map.entry("t4", "nvidia-tesla-t4"),
            Map.entry("p4", "nvidia-tesla-p4"),
            Map.entry("p100", "nvidia-tesla-p100"),
            Map.entry("v100", "nvidia-tesla-v100"),
            Map.entry("a100", "nvidia-tesla-a100"),
            Map.entry("a100 80gb", "nvidia-a100-80gb"),
            Map.entry("l4", "nvidia-l4"),
            Map.entry("h100 80gb", "nvidia-h100-80gb"),
            Map.entry("h100 80gb mega", "nvidia-h100-mega-80gb"),
            Map.entry("h100 mega 80gb", "nvidia-h100-mega-80gb"),
            Map.entry("h100 80gb plus", "nvidia-h100-mega-80gb"),
            Map.entry("h200 141gb", "nvidia-h200-141gb"),
            Map.entry("rtx 6000 96gb", "nvidia-rtx-pro-6000"),
            Map.entry("a4 nvidia b200 (1 gpu slice)", "nvidia-b200"));

    private MachineSkus() {}

    static Optional<SkuMeaning> read(ListedSku sku) {
        String plain = FLEX_START.matcher(sku.description()).replaceAll("");
        if (LOOK_ALIKE.matcher(plain).matches()) {
            return Optional.empty();
        }
        if (!plain.equals(sku.description())) {
            return read(sku, plain, PurchaseModel.FLEX_START);
        }
        Matcher commitment = COMMITMENT.matcher(sku.description());
        if (commitment.matches()) {
            return switch (commitment.group(2)) {
                case "1" -> read(sku, commitment.group(1), PurchaseModel.COMMIT_1Y);
                case "3" -> read(sku, commitment.group(1), PurchaseModel.COMMIT_3Y);
                default -> Optional.empty();
            };
        }
        // Neither sign of Spot is enough alone: one Spot SKU is typed OnDemand.
        Matcher spot = SPOT.matcher(sku.description());
        if (spot.find() || sku.usageType().equals("Preemptible")) {
            return read(sku, spot.replaceAll(""), PurchaseModel.SPOT);
        }
        return sku.usageType().equals("OnDemand")
                ? read(sku, sku.description(), PurchaseModel.ON_DEMAND)
                : Optional.empty();
    }

    static boolean knowsGpu(String model) {
        return GPUS.containsValue(model);
    }

    private static Optional<SkuMeaning> read(ListedSku sku, String wording, PurchaseModel model) {
        Matcher placed = PLACED.matcher(wording);
        String thing = (placed.matches() ? placed.group(1) : wording).toLowerCase(Locale.ROOT);
        String place = placed.matches() ? placed.group(2) : "";
        Matcher ssd = SSD.matcher(thing);
        if (ssd.matches()) {
            String product = ssd.group(1) == null ? "local-ssd" : "local-ssd-" + ssd.group(1);
            return Optional.of(new SkuMeaning(
                    "storage", product, "capacity/" + model.key(), Unit.GIB_MONTH, sku.regions(), place));
        }
        Matcher gpu = GPU.matcher(thing);
        if (gpu.matches() || GPUS.containsKey(thing)) {
            String name = gpu.matches() ? gpu.group(1) : thing;
            return Optional.of(new SkuMeaning(
                    "gpu", GPUS.getOrDefault(name, name), model.key(), Unit.GPU_HOUR, sku.regions(), place));
        }
        String wholeVm = WHOLE_VMS.get(thing);
        if (wholeVm != null) {
            return Optional.of(
                    new SkuMeaning("vm", wholeVm, "vcpu/" + model.key(), Unit.VCPU_HOUR, sku.regions(), place));
        }
        Matcher vm = VM.matcher(thing);
        if (!vm.matches()) {
            return Optional.empty();
        }
        boolean memory = vm.group("part").equals("ram");
        String shape = vm.group("extended") != null ? "extended-" : vm.group("custom") != null ? "custom-" : "";
        String rest = shape + (memory ? "memory/" : "vcpu/") + model.key();
        Unit unit = memory ? Unit.GIB_HOUR : Unit.VCPU_HOUR;
        return family(Objects.requireNonNullElse(vm.group("family"), ""))
                .map(family -> new SkuMeaning("vm", family, rest, unit, sku.regions(), place));
    }

    private static Optional<String> family(String words) {
        Matcher code = FAMILY.matcher(words);
        return Optional.ofNullable(
                code.matches() ? FAMILIES.getOrDefault(code.group(1), code.group(1)) : FAMILIES.get(words));
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
