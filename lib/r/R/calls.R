# Made by `./run generate`. Do not edit.

wid_acuity_new <- function(...) {
  job <- new_job("wid_acuity_new", list(...))
  run(job, .Call(C_call_acuity_new, main_options(job)))
}

wid_acuity_from_rates <- function(rates, ...) {
  job <- new_job("wid_acuity_from_rates", list(...))
  run(job, .Call(C_call_acuity_from_rates, as_reals(rates), main_options(job)))
}

wid_acuity_with_confusion <- function(model, confusion, ...) {
  job <- new_job("wid_acuity_with_confusion wid_sheet_load", list(...))
  run(job, .Call(C_call_acuity_with_confusion, as_acuity(model, job),
    as_table(confusion, job), main_options(job)))
}

wid_acuity_load <- function(path) {
  job <- new_job()
  run(job, .Call(C_call_acuity_load, as_paths(path)))
}

wid_acuity_save <- function(model, path) {
  job <- new_job()
  run(job, .Call(C_call_acuity_save, as_acuity(model, job), as_paths(path)))
}

wid_acuity_table <- function(model, table = "parameters") {
  job <- new_job()
  run(job, .Call(C_call_acuity_table, as_handle(model, job, "acuity"), table), model)
}

wid_likelihood <- function(people, table = "summary", ..., acuity = NULL, parameters = NULL) {
  job <- new_job("wid_likelihood", list(...))
  run(job, .Call(C_call_likelihood, as_handle(people, job, "scanpaths"),
    if (!is.null(acuity)) as_acuity(acuity, job), table, main_options(job, parameters)))
}

wid_calibrate <- function(people, ..., acuity = NULL, parameters = NULL) {
  job <- new_job("wid_calibrate", list(...))
  run(job, .Call(C_call_calibrate, as_handle(people, job, "scanpaths"),
    if (!is.null(acuity)) as_acuity(acuity, job), main_options(job, parameters)))
}

wid_fit <- function(trials, lexicon = NULL, ..., items = NULL, confusion = NULL) {
  job <- new_job("wid_fit_run wid_trials_new wid_sheet_load-where", list(...))
  run(job, .Call(C_call_fit_run, as_trials(trials, lexicon, items, job),
    if (!is.null(confusion)) as_table(confusion, job, main = FALSE), main_options(job)))
}

wid_fit_table <- function(fit, table = "models") {
  job <- new_job()
  run(job, .Call(C_call_fit_table, as_handle(fit, job, "fit"), table), fit)
}

wid_fit_model <- function(fit, name = NULL, group = NULL) {
  job <- new_job()
  run(job, .Call(C_call_fit_model, as_handle(fit, job, "fit"), name, group))
}

wid_learn_confusion <- function(model, trials, lexicon = NULL, ..., items = NULL) {
  job <- new_job("wid_confusion_learn wid_trials_new wid_sheet_load-where", list(...))
  run(job, .Call(C_call_confusion_learn, as_acuity(model, job),
    as_trials(trials, lexicon, items, job), main_options(job)))
}

wid_lexicon_statistics <- function(lexicon, words = NULL, table = "words", ...) {
  job <- new_job("wid_lexicon_statistics wid_sheet_load-where", list(...))
  run(job, .Call(C_call_lexicon_statistics, as_lexicon(lexicon, job),
    if (!is.null(words)) as_words(words, job), table, main_options(job)))
}

wid_lexicon_from_text <- function(corpus, ...) {
  job <- new_job("wid_text_load-passages", list(...))
  run(job, .Call(C_call_lexicon_from_text, as_text(corpus, job)))
}

wid_lexicon_from_table <- function(list, ...) {
  job <- new_job("wid_lexicon_from_table", list(...))
  run(job, .Call(C_call_lexicon_from_table, as_table(list, job), main_options(job)))
}

wid_lexicon_from_arrays <- function(words, frequencies, ...) {
  job <- new_job("wid_lexicon_from_arrays", list(...))
  run(job, .Call(C_call_lexicon_from_arrays, as_strings(words), as_reals(frequencies),
    main_options(job)))
}

wid_lexicon_load <- function(path, ...) {
  job <- new_job("wid_lexicon_load", list(...))
  run(job, .Call(C_call_lexicon_load, as_paths(path), main_options(job)))
}

wid_lexicon_frequency <- function(lexicon, word) {
  job <- new_job()
  run(job, .Call(C_call_lexicon_frequency, as_lexicon(lexicon, job), word))
}

wid_lexicon_table <- function(lexicon, table = "words") {
  job <- new_job()
  run(job, .Call(C_call_lexicon_table, as_handle(lexicon, job, "lexicon"), table), lexicon)
}

wid_scanpaths_table <- function(paths, table = "summary", ...) {
  job <- new_job("wid_scanpaths_table", list(...))
  run(job, .Call(C_call_scanpaths_table, as_handle(paths, job, "scanpaths"), table,
    main_options(job)), paths)
}

wid_scanpaths_draw <- function(paths, ...) {
  job <- new_job("wid_scanpaths_draw", list(...))
  run(job, .Call(C_call_scanpaths_draw, as_handle(paths, job, "scanpaths"),
    main_options(job)))
}

wid_ngram_train <- function(corpus, ...) {
  job <- new_job("wid_ngram_train wid_text_load", list(...))
  run(job, .Call(C_call_ngram_train, as_text(corpus, job), main_options(job)))
}

wid_ngram_train_files <- function(paths, ...) {
  job <- new_job("wid_ngram_train_files", list(...))
  run(job, .Call(C_call_ngram_train_files, as_paths(paths), main_options(job)))
}

wid_ngram_from_lexicon <- function(lexicon) {
  job <- new_job()
  run(job, .Call(C_call_ngram_from_lexicon, as_lexicon(lexicon, job)))
}

wid_ngram_extend <- function(model, lexicon, ...) {
  job <- new_job("wid_ngram_extend", list(...))
  run(job, .Call(C_call_ngram_extend, model <- as_ngram(model, job),
    as_lexicon(lexicon, job, model), main_options(job)))
}

wid_ngram_load <- function(path, ...) {
  job <- new_job("wid_ngram_load", list(...))
  run(job, .Call(C_call_ngram_load, as_paths(path), main_options(job)))
}

wid_ngram_save <- function(model, path, ...) {
  job <- new_job("wid_ngram_save", list(...))
  run(job, .Call(C_call_ngram_save, as_ngram(model, job), as_paths(path),
    main_options(job)))
}

wid_ngram_table <- function(model, table = "summary") {
  job <- new_job()
  run(job, .Call(C_call_ngram_table, as_handle(model, job, "ngram"), table), model)
}

wid_ngram_score <- function(model, text, ...) {
  job <- new_job("wid_ngram_score wid_text_load-words wid_text_from_stimuli-words wid_sheet_load-where", list(...))
  run(job, .Call(C_call_ngram_score, as_ngram(model, job), as_text(text, job),
    main_options(job)))
}

wid_ngram_predict <- function(model, beginning = "") {
  job <- new_job()
  run(job, .Call(C_call_ngram_predict, as_ngram(model, job), beginning))
}

wid_ngram_generate <- function(model, ...) {
  job <- new_job("wid_ngram_generate", list(...))
  run(job, .Call(C_call_ngram_generate, as_ngram(model, job), main_options(job)))
}

wid_boxes_load <- function(paths, ...) {
  job <- new_job("wid_boxes_load", list(...))
  run(job, .Call(C_call_boxes_load, as_paths(paths), main_options(job)))
}

wid_text_from_boxes <- function(boxes, ...) {
  job <- new_job("wid_text_from_boxes wid_boxes_load", list(...))
  run(job, .Call(C_call_text_from_boxes, as_boxes(boxes, job), main_options(job)))
}

wid_measure <- function(text, fixations, ..., model = NULL, boxes = NULL) {
  job <- new_job("wid_scanpaths_from_fixations wid_text_load-words wid_text_from_stimuli-words wid_sheet_load-where", list(...))
  run(job, .Call(C_call_scanpaths_from_fixations, as_table(fixations, job),
    if (!is.null(boxes)) as_boxes(boxes, job, main = FALSE),
    as_text(text, job, main = FALSE), if (!is.null(model)) as_ngram(model, job),
    main_options(job)))
}

wid_scanpaths_follow <- function(paths, table = "words", ...) {
  job <- new_job("wid_scanpaths_follow", list(...))
  run(job, .Call(C_call_scanpaths_follow, as_handle(paths, job, "scanpaths"), table,
    main_options(job)))
}

wid_replay <- function(model, text, fixations, ...) {
  job <- new_job("wid_replay wid_text_load-words wid_text_from_stimuli-words wid_sheet_load-where", list(...))
  run(job, .Call(C_call_replay, as_ngram(model, job), as_text(text, job, main = FALSE),
    as_table(fixations, job), main_options(job)))
}

wid_simulate_trials <- function(model, lexicon, design, ...) {
  job <- new_job("wid_simulate_trials wid_sheet_load-where", list(...))
  run(job, .Call(C_call_simulate_trials, as_acuity(model, job), as_lexicon(lexicon, job),
    as_words(design, job), main_options(job)))
}

wid_power <- function(model, lexicon, design, ...) {
  job <- new_job("wid_power_run wid_sheet_load-where", list(...))
  run(job, .Call(C_call_power_run, as_acuity(model, job), as_lexicon(lexicon, job),
    as_words(design, job), main_options(job)))
}

wid_power_table <- function(power, table = "summary") {
  job <- new_job()
  run(job, .Call(C_call_power_table, as_handle(power, job, "power"), table), power)
}

wid_predict <- function(model, lexicon, words = NULL, ..., table = "words") {
  job <- new_job("wid_acuity_predict wid_sheet_load-where", list(...))
  run(job, .Call(C_call_acuity_predict, as_acuity(model, job), as_lexicon(lexicon, job),
    if (!is.null(words)) as_words(words, job), table, main_options(job)))
}

wid_compare <- function(model, trials, lexicon = NULL, ..., items = NULL,
    table = "fixations") {
  job <- new_job("wid_acuity_compare wid_trials_new wid_sheet_load-where", list(...))
  run(job, .Call(C_call_acuity_compare, as_acuity(model, job),
    as_trials(trials, lexicon, items, job), table, main_options(job)))
}

wid_simulate <- function(model, text, ..., acuity = NULL, parameters = NULL) {
  job <- new_job("wid_simulate_reading wid_text_load-words wid_text_from_stimuli-words wid_sheet_load-where", list(...))
  run(job, .Call(C_call_simulate_reading, as_ngram(model, job),
    if (!is.null(acuity)) as_acuity(acuity, job), as_text(text, job),
    main_options(job, parameters)))
}

wid_study <- function(corpus, ...) {
  job <- new_job("wid_study wid_text_load-passages", list(...))
  run(job, .Call(C_call_study, as_text(corpus, job), main_options(job)))
}

wid_reading_power <- function(model, stimuli, table = "power", ..., acuity = NULL,
    parameters = NULL) {
  job <- new_job("wid_reading_power wid_text_from_stimuli-words wid_sheet_load-where", list(...))
  run(job, .Call(C_call_reading_power, as_ngram(model, job),
    if (!is.null(acuity)) as_acuity(acuity, job), as_text(stimuli, job), table,
    main_options(job, parameters)))
}

wid_summarise_power <- function(experiments, ...) {
  job <- new_job("wid_summarise_power wid_sheet_load-where", list(...))
  run(job, .Call(C_call_summarise_power, as_table(experiments, job), main_options(job)))
}

wid_sample <- function(model, lexicon, words = NULL, ...) {
  job <- new_job("wid_sampling_run wid_sheet_load-where", list(...))
  run(job, .Call(C_call_sampling_run, as_acuity(model, job), as_lexicon(lexicon, job),
    if (!is.null(words)) as_words(words, job), main_options(job)))
}

wid_sampling_table <- function(sampling, table = "words") {
  job <- new_job()
  run(job, .Call(C_call_sampling_table, as_handle(sampling, job, "sampling"), table),
    sampling)
}

wid_sheet_load <- function(paths, ...) {
  job <- new_job("wid_sheet_load", list(...))
  run(job, .Call(C_call_sheet_load, as_paths(paths), main_options(job)))
}

wid_text_from_stimuli <- function(table, ...) {
  job <- new_job("wid_text_from_stimuli wid_sheet_load-where", list(...))
  run(job, .Call(C_call_text_from_stimuli, as_table(table, job), main_options(job)))
}

wid_text_with_predictions <- function(text, model = NULL, predictions, ...) {
  job <- new_job("wid_text_with_predictions wid_sheet_load", list(...))
  run(job, .Call(C_call_text_with_predictions, as_text(text, job, main = FALSE),
    if (!is.null(model)) as_ngram(model, job), as_table(predictions, job),
    main_options(job)))
}

wid_table_save <- function(table, path, ...) {
  job <- new_job("wid_table_save", list(...))
  run(job, .Call(C_call_table_save, as_table(table, job), as_paths(path),
    main_options(job)))
}

wid_text_load <- function(paths, ...) {
  job <- new_job("wid_text_load", list(...))
  run(job, .Call(C_call_text_load, as_paths(paths), main_options(job)))
}

wid_text_parse <- function(bytes, ...) {
  job <- new_job("wid_text_parse", list(...))
  run(job, .Call(C_call_text_parse, as_content(bytes, job), main_options(job)))
}

wid_text_from_strings <- function(passages, ...) {
  job <- new_job("wid_text_from_strings", list(...))
  run(job, .Call(C_call_text_from_strings, as_strings(passages), main_options(job)))
}

wid_text_table <- function(text, table = "summary") {
  job <- new_job()
  run(job, .Call(C_call_text_table, as_handle(text, job, "text"), table), text)
}

wid_trials_new <- function(trials, lexicon, ..., items = NULL) {
  job <- new_job("wid_trials_new wid_sheet_load-where", list(...))
  run(job, .Call(C_call_trials_new, as_tables(trials, lexicon, job),
    as_lexicons(lexicon, job), if (!is.null(items)) as_table(items, job, main = FALSE),
    main_options(job)))
}

wid_trials_table <- function(trials, table = "trials") {
  job <- new_job()
  run(job, .Call(C_call_trials_table, as_handle(trials, job, "trials"), table), trials)
}
