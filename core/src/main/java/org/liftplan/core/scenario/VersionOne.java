package org.liftplan.core.scenario;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.liftplan.core.settings.Key;
import org.liftplan.core.settings.Setting;
import org.liftplan.core.settings.SettingsText;

/** The migration of a version-1 scenario, which writes in the settings that keep its meaning under today's defaults. */
final class VersionOne {
    private VersionOne() {}

    static JsonNode migrate(ObjectNode document) {
        ObjectNode migrated = document.deepCopy();
        keep(migrated, Keys.PROCESSOR, Processor.EQUAL);
        if (document.findValues("speed").stream().anyMatch(speed -> speed.isNumber() || !speed.isEmpty())) {
            keep(migrated, Keys.SPEED_APPLIES_TO, Scenario.SpeedAppliesTo.WHOLE_RUN);
        }
        keep(migrated, Keys.MOST_TYPES, Optional.empty());
        keep(migrated, Keys.OTHER_GPUS, Scenario.OtherGpus.A100);
        keep(migrated, Keys.FALLBACK_BY, Scenario.FallbackBy.RECORDED_TIME);
        if (document.path(SiteKeys.ON_PREM.path()).isObject()) {
            // Version 1 bought the hardware at the start, and let storage grow only at its own rate.
            keep(migrated, SiteKeys.AGE_YEARS, Optional.of(SiteKeys.LIFE_YEARS.read(new Setting("", document))));
            keep(migrated, SiteKeys.STORAGE_GROWS, false);
        }
        return migrated.set(Keys.VERSION.path(), Keys.VERSION.write(Keys.VERSION.defaultValue()));
    }

    /** A value that the file states stays, and so does a group that is written wrongly, for the reader to refuse. */
    private static <T> void keep(ObjectNode document, Key<T> key, T value) {
        String[] path = key.path().split("\\.", -1);
        if (!new Setting("", document).get(path[0]).names().contains(path[1])) {
            SettingsText.set(document, key.path(), key.write(value));
        }
    }
}
