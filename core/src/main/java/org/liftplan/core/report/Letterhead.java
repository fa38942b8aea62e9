package org.liftplan.core.report;

import com.google.common.base.CharMatcher;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.task.Refusal;

/**
 * Who a report is from.
 *
 * @param author on one line; empty for none
 */
public record Letterhead(String author, @Nullable Logo logo) {
    private static final int LONGEST_AUTHOR = 100;

    public static final Letterhead NONE = new Letterhead("", null);

    public Letterhead {
        author = CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).trimAndCollapseFrom(author, ' ');
        if (author.length() > LONGEST_AUTHOR) {
            throw new Refusal("The author is too long for the page. Give at most " + LONGEST_AUTHOR + " characters.");
        }
    }
}
