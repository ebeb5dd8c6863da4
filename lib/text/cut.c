#include "text/cut.h"

#include "text/abbreviations.h"
#include "text/words.h"

#include <string.h>

/* Takes `prefix`, in any case, and the spaces after it. */
static bool take_prefix(slice *text, const char *prefix) {
    slice wanted = slice_of(prefix);
    if (text->size < wanted.size ||
        !unicode_equal_ignoring_case((slice){text->bytes, wanted.size}, wanted))
        return false;
    *text = unicode_trim(slice_after(*text, wanted.size));
    return true;
}

/* Recognises "*** START OF THE PROJECT GUTENBERG EBOOK" and its variants. */
static bool is_marker(slice line, const char *edge) {
    if (!take_prefix(&line, "***") || !take_prefix(&line, edge))
        return false;
    return (take_prefix(&line, "the") || take_prefix(&line, "this")) &&
           take_prefix(&line, "project gutenberg");
}

/* The first line that marks the `edge`, or an empty one at the text's end. */
static slice find_marker(slice text, const char *edge) {
    for (const char *star; (star = memchr(text.bytes, '*', text.size));) {
        text = slice_between(star, slice_end(text));
        slice line = slice_take_line(&text);
        if (is_marker(line, edge))
            return line;
    }
    return slice_after(text, text.size);
}

static slice take_paragraph(slice *text) {
    slice paragraph = {text->bytes, 0};
    while (text->size) {
        slice line = slice_take_line(text);
        if (unicode_trim(line).size == 0)
            break;
        paragraph = slice_between(paragraph.bytes, slice_end(line));
    }
    return paragraph;
}

/* Older books close with "End of the Project Gutenberg EBook of ..." before the marker. */
static slice drop_closing_line(slice body) {
    slice last = {body.bytes, 0};
    for (slice rest = body; rest.size;) {
        slice paragraph = take_paragraph(&rest);
        last = paragraph.size ? paragraph : last;
    }
    slice words = last;
    if (!take_prefix(&words, "end of"))
        return body;
    (void)(take_prefix(&words, "the") || take_prefix(&words, "this"));
    return take_prefix(&words, "project gutenberg") ? slice_between(body.bytes, last.bytes) : body;
}

/* Such as "Produced by ..." or "This e-text was prepared by ...". */
static bool is_credit(slice words) {
    if (take_prefix(&words, "produced by") || take_prefix(&words, "transcribed from"))
        return true;
    (void)(take_prefix(&words, "the") || take_prefix(&words, "this"));
    if (!take_prefix(&words, "e-") && !take_prefix(&words, "e"))
        return false;
    if (!take_prefix(&words, "text") && !take_prefix(&words, "book"))
        return false;
    (void)take_prefix(&words, "was");
    return take_prefix(&words, "prepared") || take_prefix(&words, "produced");
}

/* The volunteers' credit comes just after the marker, but is no part of the book. */
static slice drop_credit(slice body) {
    slice rest = body, first = {0};
    while (rest.size && !first.size)
        first = take_paragraph(&rest);
    return first.size && is_credit(unicode_trim(first)) ? rest : body;
}

slice cut_gutenberg_body(slice text) {
    slice start = find_marker(text, "start of");
    slice body = start.size ? drop_credit(slice_between(slice_end(start), slice_end(text))) : text;
    slice end = find_marker(body, "end of");
    return end.size ? drop_closing_line(slice_between(body.bytes, end.bytes)) : body;
}

static bool is_stop(char byte) {
    return byte == '.' || byte == '!' || byte == '?';
}

static bool ends_sentence(slice text, size_t at) {
    if (text.bytes[at] != '.')
        return is_stop(text.bytes[at]);
    bool in_number = at > 0 && at + 1 < text.size && is_ascii_digit(text.bytes[at - 1]) &&
                     is_ascii_digit(text.bytes[at + 1]);
    return !in_number &&
           !stop_is_inside_sentence((slice){text.bytes, at}, slice_after(text, at + 1));
}

/* Closing quotes and brackets belong to the sentence, unless they run into the next word. */
static const char *sentence_end(slice from_stop) {
    const char *after_stops = from_stop.bytes;
    while (from_stop.size) {
        const char *at = from_stop.bytes;
        letter_kind kind = unicode_take_letter(&from_stop);
        if (kind == KIND_SPACE)
            return at;
        if (kind == KIND_ALPHANUMERIC)
            return after_stops;
        if (is_stop(*at))
            after_stops = from_stop.bytes;
    }
    return from_stop.bytes;
}

static slice take_sentence(slice *text) {
    size_t stop = 0;
    while (stop < text->size && !ends_sentence(*text, stop))
        stop++;
    slice sentence = slice_between(text->bytes, sentence_end(slice_after(*text, stop)));
    *text = slice_after(*text, sentence.size);
    return sentence;
}

/* Takes the text before the first <s> or </s>, and drops that mark. */
static slice take_to_boundary_mark(slice *text) {
    const char *start = text->bytes;
    for (const char *at; (at = memchr(text->bytes, '<', text->size));) {
        *text = slice_between(at, slice_end(*text));
        size_t mark = boundary_mark_size(*text, (word_rules){0});
        *text = slice_after(*text, MAX(mark, 1));
        if (mark > 0)
            return slice_between(start, at);
    }
    *text = slice_after(*text, text->size);
    return slice_between(start, text->bytes);
}

bool cut_passage(cutter *from, slice *passage) {
    if (from->piece.size == 0 && from->block.size == 0) {
        if (from->rest.size == 0)
            return false;
        from->block = from->lines ? slice_take_line(&from->rest) : take_paragraph(&from->rest);
    }
    if (from->piece.size == 0)
        from->piece = take_to_boundary_mark(&from->block);
    if (from->sentences) {
        *passage = unicode_trim(take_sentence(&from->piece));
    } else {
        *passage = unicode_trim(from->piece);
        from->piece.size = 0;
    }
    return true;
}
