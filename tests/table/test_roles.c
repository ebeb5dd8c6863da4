#include "sheets.h"

#include "table/roles.h"

static wid_status check_roles(const wid_table *chosen, const wid_options *options, note_list *notes,
                              wid_error **error) {
    static const field_spec specs[] = {
        {"subject", OPTION_SUBJECT_COLUMN, true},   {"item", OPTION_PASSAGE_COLUMN, true},
        {"trial", OPTION_TRIAL_COLUMN, true},       {"fixation", OPTION_ORDER_COLUMN, true},
        {"duration", OPTION_DURATION_COLUMN, true}, {"blink", OPTION_BLINK_COLUMN, true},
        {"position", OPTION_POSITION_COLUMN, true}, {"eye", OPTION_EYE_COLUMN, true}};
    field found[COUNT_OF(specs)];
    for (size_t i = 0; i < COUNT_OF(specs); i++)
        TRY(field_find(chosen, specs[i], options, &found[i], error));
    roles_take_files_as_subjects(&found[0]);
    return roles_check(chosen, options, notes, error);
}

static note_list last_notes;

static wid_status take_as_fixations(void *table, wid_options *options, wid_error **error) {
    wid_table *chosen;
    notes_free(&last_notes);
    TRY(sheet_select(table, options, &chosen, error));
    wid_status status = check_roles(chosen, options, &last_notes, error);
    wid_table_free(chosen);
    return status;
}

static wid_status take_and_forget(void *table, wid_options *options, wid_error **error) {
    wid_status status = take_as_fixations(table, options, error);
    notes_free(&last_notes);
    return status;
}

/* Rows are separated by spaces. A NULL message means that the table is accepted. */
static const struct {
    const char *rows, *settings, *message;
} tables[] = {
    {"sub,item a,1 a,1 b,2 b,2", "",
     "the subject, but it could be sub; set the option `subject_column`"},
    {"sub,item a,1 a,1 b,2 b,2", "subject_column=sub", NULL},
    {"sub,item a,1 a,1 b,2 b,2", "subject_column=none", NULL},
    {"SubjectNo,VP,item 1,a,1 1,a,1 2,b,1", "", "could be SubjectNo or VP;"},
    {"sub,item a,1 a,1 a,2", "", NULL},
    {"id,item 1,1 2,1 3,1", "", NULL},
    {"who,item a,1 a,1 b,1 b,1", "", "could be who;"},
    {"who,item a,1 a,1 b,1 b,1 a,2 a,2 b,2 b,2", "", "could be who;"},
    {"sound,item on,1 on,1 off,2 off,2", "", NULL},
    {"line,item 1,1 1,1 2,1 2,1", "", NULL},
    {"past,item 0,1 0,1 1,1 1,1", "", NULL},
    {"subject,sub,item a,1,1 a,1,1 a,2,1 a,2,1", "", NULL},
    {"file,sub,age f,a,7 f,a,7 g,b,7 g,b,7 h,c,9 h,c,9", "", NULL},
    {"file,sub f,a f,a f,b f,b g,c g,c", "", "could be sub;"},
    {"file,sub f,a f,a g,a g,a", "", "could be sub;"},
    {"subject,item,TrialNo a,1,1 a,1,1 a,1,2 a,1,2", "", "the trial, but it could be TrialNo;"},
    {"subject,item,TrialNo a,1,1 a,1,1 a,2,2 a,2,2", "", NULL},
    {"subject,which_eye a,L a,R a,L a,R", "", "the eye, but it could be which_eye;"},
    {"subject,dominant_eye a,L a,L b,R b,R", "", NULL},
    {"trial,speech 1,a 1,a 2,b 2,b", "", NULL},
    {"subject,item,onset a,1,300 a,1,100", "", "the order, but it could be onset;"},
    {"subject,item,onset a,1,100 a,1,300 a,2,50", "", NULL},
    {"subject,FixDur a,200", "", "the duration, but it could be FixDur;"},
    {"subject,sac_duration,procedure a,20,silent", "", NULL},
    {"subject,was_blink a,0 a,1", "", "the blink, but it could be was_blink;"},
    {"subject,was_blink a,0 a,0", "", NULL},
    {"subject,item,position a,1,0 ,,5 b,1,0 ,,5", "", ":3: column subject has \"\": that is how"},
    {"subject,item,position a,1,0 a,,5 a,2,0 a,,5", "", ":3: column item has \"\": that is how"},
    {"subject,item,position a,1,0 a,1,5 a,,9 a,2,0", "", NULL},
    {"subject,item,position a,1,0", "passage_column=sent_id,item", NULL},
    {"subject,item,position a,1,0", "passage_column=sent_id", "a name for each table"},
};

static wid_table *table_of(const char *rows) {
    char text[256] = {0};
    for (size_t i = 0; rows[i]; i++)
        text[i] = (char)(rows[i] == ' ' ? '\n' : rows[i]);
    wid_table *table;
    ASSERT_OK(parse_sheet(text, "header_line=1", &table));
    return table;
}

REPEATED_TEST(a_role_is_not_left_unfilled_by_mistake, COUNT_OF(tables)) {
    wid_table *table = table_of(tables[_i].rows);
    wid_options *options = test_options(tables[_i].settings);
    if (tables[_i].message)
        ASSERT_FAILS(take_and_forget(table, options, ERR), WID_ERROR_INPUT, tables[_i].message);
    else
        ASSERT_OK(take_and_forget(table, options, ERR));
    wid_table_free(table);
}
END_TEST

TEST(the_roles_can_be_shown) {
    wid_table *table = table_of("sub,Item,trial,id,sound a,1,1,1,on a,1,1,2,on");
    const char *settings = "show_columns=1 trial_column=none";
    ASSERT_OK(take_as_fixations(table, test_options(settings), ERR));
    ck_assert_str_eq(
        last_notes.items[0].message,
        "columns of the table: subject = (none), passage = Item, trial = (none), "
        "order = (none), duration = (none), blink = (none), position = (none), eye = (none); "
        "without a role: sub, trial, id, sound");
    notes_free(&last_notes);
    assert_survives_faults(take_and_forget, table, settings);
    wid_table_free(table);
}
END_TEST

TEST(a_view_outlives_additions_to_its_table) {
    wid_table *table = table_of("word a"), *chosen;
    ASSERT_OK(sheet_select(table, NULL, &chosen, ERR));
    for (char name[] = "A"; name[0] <= 'Z'; name[0]++)
        ASSERT_OK(wid_table_add_text(table, name, (const char *[]){"x"}, ERR));
    wid_table_free(table);
    assert_cells(chosen, "word/a");
    wid_table_free(chosen);
}
END_TEST
