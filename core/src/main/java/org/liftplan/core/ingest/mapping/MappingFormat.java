package org.liftplan.core.ingest.mapping;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;

/** A mapping as versioned JSON. */
public final class MappingFormat {
    private static final int VERSION = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    private MappingFormat() {}

    public static String write(ColumnMapping mapping) {
        ObjectNode document = JSON.createObjectNode().put("version", VERSION);
        return document.set("mapping", JSON.valueToTree(mapping)).toString();
    }

    /** Empty for one that another version of Liftplan wrote, so that the user is asked again. */
    public static Optional<ColumnMapping> read(String text) {
        try {
            JsonNode document = JSON.readTree(text);
            return document.path("version").asInt() == VERSION
                    ? Optional.ofNullable(JSON.treeToValue(document.path("mapping"), ColumnMapping.class))
                    : Optional.empty();
        } catch (JsonProcessingException unreadable) {
            return Optional.empty();
        }
    }
}
