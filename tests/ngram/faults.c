#include "helpers.h"

typedef struct {
    wid_text *text;
    wid_ngram *model;
    wid_lexicon *list;
    const char *path;
    int call;
} inputs;

enum { CALL_COUNT = 11 };

static const char IRREGULAR[] = "\\data\\\nngram 1=4\nngram 2=1\nngram 3=2\n\\1-grams:\n"
                                "-1 B\n-1 A’S\n-1 A'S\n-1 ,\n\\2-grams:\n-1 B B\n\\3-grams:\n"
                                "-1 , B B -1\n-1 B , B\n\\end\\\n";

static wid_status make_model(const inputs *in, wid_options *options, wid_ngram **made,
                             wid_error **error) {
    switch (in->call) {
    case 0:
        return wid_ngram_train(in->text, options, made, error);
    case 1:
        return wid_ngram_parse(IRREGULAR, sizeof IRREGULAR - 1, options, made, error);
    case 2:
        return wid_ngram_load(in->path, options, made, error);
    case 3:
        return wid_ngram_from_lexicon(in->list, made, error);
    case 4:
        return wid_ngram_train_files(&in->path, 1, options, made, error);
    default:
        return wid_ngram_extend(in->model, in->list, options, made, error);
    }
}

static wid_status call(void *subject, wid_options *options, wid_error **error) {
    const inputs *in = subject;
    wid_ngram *model = NULL;
    wid_table *table = NULL;
    wid_text *text = NULL;
    wid_status status = in->call < 6    ? make_model(in, options, &model, error)
                        : in->call == 6 ? wid_ngram_save(in->model, in->path, options, error)
                        : in->call == 7 ? wid_ngram_table(in->model, "summary", &table, error)
                        : in->call == 8
                            ? wid_ngram_score(in->model, in->text, options, &table, error)
                        : in->call == 9 ? wid_ngram_predict(in->model, "the dog", &table, error)
                                        : wid_ngram_generate(in->model, options, &text, error);
    ck_assert(status == WID_OK || (!model && !table && !text));
    wid_ngram_free(model);
    wid_table_free(table);
    wid_text_free(text);
    return status;
}

REPEATED_TEST(every_call_survives_faults, CALL_COUNT) {
    inputs in = {.text = text_of("The cat sat the cat'sat\n\nthe dog <unk>", "keep_case=1"),
                 .model = model_of(SMALL_MODEL),
                 .path = test_file("model.arpa", SMALL_MODEL, strlen(SMALL_MODEL)),
                 .call = _i};
    ASSERT_OK(wid_lexicon_from_text(in.text, &in.list, ERR));
    assert_survives_faults(call, &in, "order=3");
    wid_text_free(in.text);
    wid_ngram_free(in.model);
    wid_lexicon_free(in.list);
}
END_TEST

#define ASSERT_REFUSED(call) ASSERT_FAILS(call, WID_ERROR_ARGUMENT, "needs")

TEST(bad_arguments_are_refused) {
    wid_ngram *model = model_of(SMALL_MODEL), *made = NULL;
    wid_table *table = NULL;
    ASSERT_REFUSED(wid_ngram_train(NULL, NULL, &made, ERR));
    ASSERT_REFUSED(wid_ngram_train_files(NULL, 1, NULL, &made, ERR));
    ASSERT_REFUSED(wid_ngram_from_lexicon(NULL, &made, ERR));
    ASSERT_REFUSED(wid_ngram_extend(model, NULL, NULL, &made, ERR));
    ASSERT_REFUSED(wid_ngram_load(NULL, NULL, &made, ERR));
    ASSERT_REFUSED(wid_ngram_parse("", -1, NULL, &made, ERR));
    ASSERT_REFUSED(wid_ngram_save(model, NULL, NULL, ERR));
    ASSERT_REFUSED(wid_ngram_write(model, NULL, NULL, NULL, ERR));
    ASSERT_REFUSED(wid_ngram_table(model, NULL, &table, ERR));
    ASSERT_REFUSED(wid_ngram_score(model, NULL, NULL, &table, ERR));
    ASSERT_REFUSED(wid_ngram_predict(model, NULL, &table, ERR));
    ASSERT_REFUSED(wid_ngram_generate(model, NULL, NULL, ERR));
    ck_assert_int_eq(wid_ngram_order(NULL), -1);
    ck_assert_ptr_null(wid_ngram_lexicon(NULL));
    wid_ngram_free(model);
}
END_TEST
