package org.liftplan.core.databricks.deploy.push;

import com.databricks.sdk.service.compute.Library;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.databricks.deploy.push.PushChange.FieldChange;
import org.liftplan.core.databricks.plan.ClusterLibrary;

/** The libraries to add and to remove. Kinds that a plan cannot name are left alone. */
record LibraryDiff(List<Library> kept, List<Library> added, List<Library> removed) {

    static LibraryDiff between(List<Library> present, List<ClusterLibrary> wanted) {
        Set<ClusterLibrary> have = present.stream()
                .flatMap(library -> SdkTypes.library(library).stream())
                .collect(Collectors.toSet());
        List<Library> removed = present.stream()
                .filter(library -> SdkTypes.library(library)
                        .filter(known -> !wanted.contains(known))
                        .isPresent())
                .toList();
        return new LibraryDiff(
                present.stream().filter(library -> !removed.contains(library)).toList(),
                wanted.stream()
                        .filter(library -> !have.contains(library))
                        .map(SdkTypes::library)
                        .toList(),
                removed);
    }

    /** The kept libraries that have details which a plan cannot express. */
    List<JsonNode> inexpressible() {
        return kept.stream()
                .filter(library ->
                        !SdkTypes.library(library).map(SdkTypes::library).equals(Optional.of(library)))
                .<JsonNode>map(SdkTypes::tree)
                .toList();
    }

    List<Library> result() {
        return Stream.concat(kept.stream(), added.stream()).toList();
    }

    List<FieldChange> changes() {
        return Stream.concat(
                        removed.stream().map(library -> FieldChange.of("library", describe(library), null)),
                        added.stream().map(library -> FieldChange.of("library", null, describe(library))))
                .toList();
    }

    static String describe(Library library) {
        return SdkTypes.library(library).map(ClusterLibrary::describe).orElse("of another kind");
    }
}
