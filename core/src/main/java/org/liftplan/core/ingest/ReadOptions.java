package org.liftplan.core.ingest;

import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.mapping.Answers;
import org.liftplan.core.ingest.mapping.ColumnMapping;

/**
 * The options of an import: what the user must say because the files do not.
 *
 * @param zone the zone of the shell that ran sacct, for times without an offset
 * @param mappings each is used for the files that its signature fits
 * @param saved mappings of earlier imports, for files that none of {@code mappings} fits
 * @param answerNames null for a caller that has its own means of answering, whose questions then give no remedy
 */
public record ReadOptions(
        ZoneId zone,
        List<ColumnMapping> mappings,
        Answers answers,
        List<ColumnMapping> saved,
        @Nullable AnswerNames answerNames) {
    public ReadOptions {
        mappings = List.copyOf(mappings);
        saved = List.copyOf(saved);
    }

    public static ReadOptions in(ZoneId zone) {
        return new ReadOptions(zone, List.of(), Answers.NONE, List.of(), null);
    }

    public ReadOptions withZone(ZoneId other) {
        return new ReadOptions(other, mappings, answers, saved, answerNames);
    }

    /** Adds a mapping. Of several that fit a file, the last one added is used. */
    public ReadOptions withMapping(ColumnMapping mapping) {
        Stream<ColumnMapping> others =
                mappings.stream().filter(other -> !other.signature().equals(mapping.signature()));
        return new ReadOptions(zone, Stream.concat(Stream.of(mapping), others).toList(), answers, saved, answerNames);
    }

    public ReadOptions withAnswers(Answers others) {
        return new ReadOptions(zone, mappings, others, saved, answerNames);
    }

    public ReadOptions withSaved(List<ColumnMapping> others) {
        return new ReadOptions(zone, mappings, answers, others, answerNames);
    }

    public ReadOptions withAnswerNames(AnswerNames names) {
        return new ReadOptions(zone, mappings, answers, saved, names);
    }
}
