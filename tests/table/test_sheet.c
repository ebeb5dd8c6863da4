#include "base/random.h"
#include "sheets.h"

static const char *const same_table[] = {
    "word\tn\ncafé\t12\nNA\t3\n",
    "word,n\ncafé,12\nNA,3",
    "\uFEFFword;n\r\ncafe\u0301;12\r\nNA;3\r\n",
    "word   n\r  café 12  \rNA 3\r",
    " word , n \ncafé,12\nNA,3\n",
    "word, n\ncafé, 12\nNA, 3\n",
    "\n\nword,n\n\ncafé,12\n,\nNA,3\n,\n\n",
    "word,n,\ncafé,12,\nNA,3,\n",
    "word,n\ncafé,12,\nNA,3,,\n",
    "\"word\",\"n\"\n\"café\",\"12\"\n\"NA\",\"3\"\n",
    "My list\nword,n\ncafé,12\nNA,3\n",
    "My list,\nby us,\n,\nword,n\ncafé,12\nNA,3\n",
    "Exported 3 May, 2020\nword,n\ncafé,12\nNA,3\n",
    "One, two, three\nword;n\ncafé;12\nNA;3\n",
    "Subject\t12\nDate\ttoday\n\nword\tn\ncafé\t12\nNA\t3\n",
    "# made,by us\nword,n\ncafé,12\nNA,3\n",
    "```csv\nword,n\ncafé,12\nNA,3\n```\n",
    "word,n\ncafé,12\n# the rest\nNA,3\n# end\n",
    "word n\ncafé 12\n# nouns\nNA 3\n# made by us\n",
    "sep=;\nword;n\ncafé;12\nNA;3\n",
    "My list\nword n\ncafé 12\nNA 3\n",
    "A list of words\nword n\ncafé 12\nNA 3\n",
    "word,n\ncafé,12\nword,n\nNA,3\n",
};

REPEATED_TEST(every_way_of_saving_gives_the_same_table, COUNT_OF(same_table)) {
    wid_table *table;
    ASSERT_OK(parse_sheet(same_table[_i], "", &table));
    assert_cells(table, "word|n/café|12/NA|3");
    wid_table_free(table);
}
END_TEST

static const struct {
    const char *input, *settings, *cells;
} readings[] = {
    {"a;b\nx;1,5\ny;2,5", "", "a|b/x|1,5/y|2,5"},
    {"x 1,5\ny 2,5", "", "column 1|column 2/x|1,5/y|2,5"},
    {"position\n1,5\n2,5", "", "position/1,5/2,5"},
    {"sep=,\nposition\n1\n2", "", "position/1/2"},
    {"3\n4", "", "column 1/3/4"},
    {"you 9\n1 8\na priori 7\nof 6", "", "column 1|column 2/you|9/1|8/a priori|7/of|6"},
    {"text\nHe ran, she sat.\nWe ate, you drank.", "", "text/He ran, she sat./We ate, you drank."},
    {"text\nThe cat sat\nThe dog sat", "", "text/The cat sat/The dog sat"},
    {"My words\n\nword\ncat\nice cream\ndog", "", "word/cat/ice cream/dog"},
    {"cat\nice cream\ndog\ncatch 22\nhen\nowl", "", "cat/ice cream/dog/catch 22/hen/owl"},
    {"id\ttext\n1\tA, b; c\n2\tD, e; f", "", "id|text/1|A, b; c/2|D, e; f"},
    {"a,b,c\nx,y\nz,,w\nq,r,s", "", "a|b|c/x|y|/z||w/q|r|s"},
    {"a,b\nword,text\nx,y", "", "a|b/word|text/x|y"},
    {"w,n\nx,NA\ny,2", "", "w|n/x|NA/y|2"},
    {"w,n\nx,oops\ny,2", "", "w|n/x|oops/y|2"},
    {"w,W\n1,2", "", "w|W/1|2"},
    {",0,1\n0,5,1\n1,2,6", "", "column 1|0|1/0|5|1/1|2|6"},
    {"\"\",\"w\",\"n\"\n\"1\",\"x\",5", "", "column 1|w|n/1|x|5"},
    {"\"w\" \"n\"\n\"1\" \"x y\" 5\n\"2\" \"z\" NA", "", "column 1|w|n/1|x y|5/2|z|NA"},
    {"w\tn\n1\tx\t5\n2\tz\t6", "", "column 1|w|n/1|x|5/2|z|6"},
    {"\"position\"\n\"1\" 5\n\"2\" 6", "", "column 1|position/1|5/2|6"},
    {"w\tn\n\"\t9\nthe\t8\n5\"\t7", "", "w|n/\"|9/the|8/5\"|7"},
    {"w,n\n\",9\n5\",7", "", "w|n/\"|9/5\"|7"},
    {"w,n\n\"a,9\nb\",7", "quotes=text", "w|n/\"a|9/b\"|7"},
    {"w,n\n\"a,9\nb\",7", "quotes=wrap", "w|n/a,9\nb|7"},
    {"\"w\",\"n\"\n\"a,9\nb\",7", "", "w|n/a,9\nb|7"},
    {"w\n\"a\nb\nc\"", "quotes=text", "w/\"a/b/c\""},
    {"w\n\"\nb\n5\"", "", "w/\"/b/5\""},
    {"\"hi\"\t4\n\"\t3\ndog\t4\n5\"\t2", "", "column 1|column 2/hi|4/\"|3/dog|4/5\"|2"},
    {"w,n\n\",3\ndog,4,\n5\",2", "", "w|n/\"|3/dog|4/5\"|2"},
    {"w\tn\tp\n\"a\t4\ndog\t4\tN\n5\"\t2\tN", "", "w|n|p/\"a|4|/dog|4|N/5\"|2|N"},
    {"position\n-\n3\n-\n4", "", "position/3/-/4"},
    {"word,x,rt\n,[deg],ms\ncat,1,200", "", "word|x|rt/cat|1|200"},
    {"text\n[cat]\n[dog]", "", "text/[cat]/[dog]"},
    {"n\tt\n1\t\"Hi,\" he said \"no\"", "", "n|t/1|\"Hi,\" he said \"no\""},
    {"n,t\n1,\"a, \"\"b\"\"\r\nc, d\"\n2,e", "", "n|t/1|a, \"b\"\nc, d/2|e"},
    {"a,b\n'=1+1,'tis\n'-5,'-ing", "", "a|b/=1+1|'tis/'-5|-ing"},
    {"n,t\n1,\"He lay\nin bed,\nand slept.\"\n2,e", "", "n|t/1|He lay\nin bed,\nand slept./2|e"},
    {"n,t\n1,\"He had\nsome 1,000 men\nand left.\"", "", "n|t/1|He had\nsome 1,000 men\nand left."},
    {"t,n\n\"Well,\n\"\"No,\"\" he\nsaid.\",1", "", "t|n/Well,\n\"No,\" he\nsaid.|1"},
    {"n;t\n1;\"He lay\nin bed;\nshe sat.\"", "", "n|t/1|He lay\nin bed;\nshe sat."},
    {"n,t\n1,\"He lay\nin bed,\"", "", "n|t/1|He lay\nin bed,"},
    {"n,t\n1,\"He lay\nin bed,--so\n“it went,” he\nsaid.\"", "",
     "n|t/1|He lay\nin bed,--so\n“it went,” he\nsaid."},
    {"Who,,Result\ns,w,n\na,x,1", "", "s|w|n/a|x|1"},
    {"# counts\nthe 9\nof 5", "", "column 1|column 2/the|9/of|5"},
    {"# my counts\n# v2\n9 the\n5 of", "", "column 1|column 2/9|the/5|of"},
    {"# w n\n1 the 9\n2 of 5", "", "#|w|n/1|the|9/2|of|5"},
    {"w,2020\nx,1\ny,2", "header_line=1", "w|2020/x|1/y|2"},
    {"a,b\nx,y", "header_line=0", "column 1|column 2/a|b/x|y"},
    {"by;us\n\nw,t\nx,y", "header_line=3", "w|t/x|y"},
    {"w,n\nja,1\nsand,2\nhus,3", "where=w=ja", "w|n/ja|1"},
    {"w,ok\na,WAHR\nb,FALSCH", "where=ok=1", "w|ok/a|WAHR"},
    {"a,b\nx,y", "separator=none", "a,b/x,y"},
    {"s,p\n1,TRUE\n02,no\n3,\n4,0", "where=S=1,2.0", "s|p/1|TRUE/02|no"},
    {"s,p\n1,TRUE\n2,no\n3,\n4,0", "where=p!=1 where=s!=4", "s|p/2|no/3|"},
    {"s,p\n1,1\n2,NA\n3,", "where=p=", "s|p/2|NA/3|"},
    {"s;p\n1;a,b\n2;a", "where=p==a,b", "s|p/1|a,b"},
    {"s,p\n1,<s>\n2,a", "where=p=<s>", "s|p/1|<s>"},
    {"s;d\n1;9\n2;80\n3;80,5\n4;NA\n5;800", "where=d>80", "s|d/3|80,5/5|800"},
    {"s;d\n1;9\n2;80\n3;80,5\n4;NA\n5;800", "where=d>=80 where=d<800", "s|d/2|80/3|80,5"},
    {"s,d\n1,-2\n2,-1.5\n3,0\n4,", "where=d<=-1.5", "s|d/1|-2/2|-1.5"},
};

REPEATED_TEST(tables_are_read_as_meant, COUNT_OF(readings)) {
    wid_table *table;
    ASSERT_OK(parse_sheet(readings[_i].input, readings[_i].settings, &table));
    assert_cells(table, readings[_i].cells);
    wid_table_free(table);
}
END_TEST

static const struct {
    const char *input, *settings;
    wid_status status;
    const char *message;
} refusals[] = {
    {" \n\n", "", WID_ERROR_INPUT, "empty"},
    {"w,n\n\"a\nb\",1\nx,1,234\ny,5", "", WID_ERROR_INPUT, ":4: \"x,1,234\" has 3 cells"},
    {"w,n\n\"a,9\nb\",7", "", WID_ERROR_INPUT, ":2: a quote here"},
    {"w\n\"a\nb\nc\"", "", WID_ERROR_INPUT, "the option `quotes`"},
    {"w,n\n\"a,3\ndog,4,\n5\",2", "", WID_ERROR_INPUT, ":2: a quote here"},
    {"id,rt\n1,2,5\n2,3,5", "", WID_ERROR_INPUT, ":2:"},
    {"a b c\n1 2 3\n4 5\n6 7 8", "", WID_ERROR_INPUT, ":3:"},
    {"w n\nx 5\ny 1 234\nz 6", "", WID_ERROR_INPUT, ":3:"},
    {"\xD0\xCF\x11\xE0", "", WID_ERROR_INPUT, "spreadsheet"},
    {"w,n\nx,1", "header_line=3", WID_ERROR_INPUT, "empty from the header's line on"},
    {"title\nw,n\nx,1,2\ny,1", "header_line=2", WID_ERROR_INPUT, ":3: \"x,1,2\""},
    {"s,p\n1,a", "where=s", WID_ERROR_ARGUMENT, "COLUMN=VALUE"},
    {"s,p\n1,a", "where=s>=1,000", WID_ERROR_ARGUMENT, "needs a number"},
    {"s,p\n1,a", "where=p<1", WID_ERROR_INPUT, ":2: column p has \"a\": expected a number"},
    {"s,p\n1,a", "where=p=A", WID_ERROR_INPUT, "no row has \"A\""},
};

REPEATED_TEST(bad_tables_are_refused, COUNT_OF(refusals)) {
    wid_table *table;
    ASSERT_FAILS(parse_sheet(refusals[_i].input, refusals[_i].settings, &table),
                 refusals[_i].status, refusals[_i].message);
    ck_assert_ptr_null(table);
}
END_TEST

static void assert_too_large(int columns, int rows, const char *message) {
    buffer file = {0};
    for (int i = 0; i < columns; i++)
        ASSERT_OK(buffer_append(&file, slice_of(i ? "\ta" : "a"), ERR));
    for (int i = 0; i < rows; i++)
        ASSERT_OK(buffer_append(&file, slice_of("\n1\t2"), ERR));
    wid_table *table;
    ASSERT_FAILS(parse_sheet(file.items, "", &table), WID_ERROR_LIMIT, message);
    memory_free(file.items);
}

TEST(large_tables_are_refused) {
    assert_too_large(10001, 0, "more than 10000 columns");
    assert_too_large(10000, 20001, ":20002: the table has more than 200000000 cells");
}
END_TEST

TEST(rows_are_chosen_once_and_counted) {
    const char *settings = "where=s!=2";
    wid_table *table;
    wid_table *chosen;
    ASSERT_OK(parse_sheet("s,w\n1,a\n2,b\n2,c", settings, &table));
    ASSERT_OK(sheet_select(table, test_options(settings), &chosen, ERR));
    assert_cells(chosen, "s|w/1|a");
    ck_assert_int_eq(wid_table_note_count(chosen), 1);
    ck_assert_int_eq(wid_table_note_tally(chosen, 0), 2);
    wid_table_free(chosen);
    wid_table_free(table);
    ASSERT_OK(parse_sheet("s,w\n1,a", "where=x=1", &table));
    ASSERT_FAILS(
        sheet_select(table, test_options("where=x=1"), &chosen, ERR), WID_ERROR_INPUT,
        "no column is called \"x\", which the option `where` names; its columns are: s, w");
    wid_table_free(table);
}
END_TEST

static const char *const *two_files(void) {
    static const char *paths[2];
    const char first[] = "Title\nword,n,\n\"a\",1,\nword,n,\nb,2,\n";
    const char second[] = "N;extra;Word\n\n3,5;x;c\n";
    paths[0] = test_file("one.csv", first, strlen(first));
    paths[1] = test_file("two.csv", second, strlen(second));
    return paths;
}

TEST(files_are_joined_by_their_headers) {
    const char *const *paths = two_files();
    wid_table *table;
    ASSERT_OK(wid_sheet_load(paths, 2, NULL, &table, ERR));
    ck_assert_int_eq(wid_table_column_count(table), 4);
    ck_assert_str_eq(wid_table_text(table, "word", 2), "c");
    ck_assert_ptr_null(wid_table_text(table, "extra", 0));
    ck_assert_str_eq(wid_table_text(table, "file", 1), paths[0]);
    ck_assert_str_eq(wid_table_text(table, "file", 2), paths[1]);
    ck_assert_int_eq(wid_table_note_count(table), 3);
    int64_t value;
    ASSERT_FAILS(field_integer(field_at(table, 1, NULL), 2, &value, ERR), WID_ERROR_INPUT,
                 "two.csv:3: column n has \"3,5\"");
    wid_table_free(table);
    ASSERT_FAILS(wid_sheet_load((const char *[]){paths[0], paths[0]}, 2, NULL, &table, ERR),
                 WID_ERROR_ARGUMENT, "twice");
    ASSERT_FAILS(wid_sheet_load(paths, -1, NULL, &table, ERR), WID_ERROR_ARGUMENT, "count");
    ASSERT_FAILS(wid_sheet_parse(NULL, 0, NULL, &table, ERR), WID_ERROR_ARGUMENT, "bytes");
}
END_TEST

static wid_status load(void *paths, wid_options *options, wid_error **error) {
    wid_table *table;
    TRY(wid_sheet_load((const char *const *)paths, 2, options, &table, error));
    wid_table_free(table);
    return WID_OK;
}

TEST(tables_survive_faults) {
    assert_survives_faults(load, (void *)two_files(), "where=word!=b,z where=other=1");
}
END_TEST

static int32_t collect(void *to, const char *bytes, int64_t size) {
    return buffer_append(to, (slice){bytes, (size_t)size}, NULL);
}

static bool is_same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

REPEATED_TEST(what_we_write_reads_back, 600) {
    static const char *const cells[] = {
        "cat",      "NA",   "null",     "a b",        " a ",   "a,b",
        "a, b",     "a;b",  "a\tb",     "\"",         "5\"",   "\"Hi\"",
        "a b\nc d", "=1+1", "-ing",     "@x",         "-",     "'tis",
        "é",        "12",   "1,5",      "#",          "-5",    "a b c d",
        "x, y, z",  "a\nb", "a,b\nc,d", "a\tb\nc\td", "\na",   "1,2\n3,4\n5,6",
        "a\n\n\"b", "word", "```",      "(x)",        "sep=;", NULL};
    enum { MOST_ROWS = 6 };
    random_stream stream = random_open(_i, RANDOM_TRIALS, 0, 0);
    int64_t rows = 1 + (int64_t)random_below(&stream, MOST_ROWS);
    int columns = 1 + (_i % 3);
    const char *names[] = {"word", "text", "note"};
    const char *values[3][MOST_ROWS];
    wid_table *table;
    ASSERT_OK(wid_table_new(rows, &table, ERR));
    for (int i = 0; i < columns; i++) {
        for (int64_t row = 0; row < rows; row++)
            values[i][row] = cells[random_below(&stream, COUNT_OF(cells) - (i == 1))];
        /* Over numbers alone, these are a row of units. */
        if (rows > 1 && values[i][0] && strchr("-(", *values[i][0]))
            values[i][rows - 1] = values[i][1] = "cat";
        ASSERT_OK(wid_table_add_text(table, names[i], values[i], ERR));
    }
    buffer file = {0};
    ASSERT_OK(wid_table_write(table, collect, &file,
                              test_options(_i % 2 ? "format=csv" : "format=tsv"), ERR));
    wid_table_free(table);
    ck_assert_msg(parse_sheet(file.items, "", &table) == WID_OK, "%s", file.items);
    ck_assert_msg(wid_table_row_count(table) == rows, "%s", file.items);
    for (int i = 0; i < columns; i++)
        for (int64_t row = 0; row < rows; row++)
            ck_assert_msg(is_same_text(wid_table_text(table, names[i], row), values[i][row]), "%s",
                          file.items);
    wid_table_free(table);
    memory_free(file.items);
}
END_TEST
