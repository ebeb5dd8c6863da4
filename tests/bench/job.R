# Does the job of one of the command's verbs through R: the twin of job.c.
library(wordident)

as_list <- function(pairs) setNames(as.list(sub("^[^=]*=", "", pairs)), sub("=.*", "", pairs))
arguments <- commandArgs(trailingOnly = TRUE)
dashes <- match("--", arguments)
given <- as_list(arguments[seq_len(dashes - 1)][-1])
options <- as_list(arguments[-seq_len(dashes)])

with_options <- function(call, ...) do.call(call, c(list(...), options))

load_data <- function() {
  data <- list2env(given)
  has <- function(role) role %in% names(given)
  data$acuity <- wid_acuity_new()
  if (has("text")) {
    data$text <- wid_text_load(data$text, lines = options$lines)
    options$lines <<- NULL
  }
  if (has("stimuli")) data$text <- wid_text_from_stimuli(data$stimuli)
  if (has("areas")) {
    data$areas <- wid_boxes_load(data$areas)
    data$text <- wid_text_from_boxes(data$areas)
  }
  if (has("lexicon")) data$lexicon <- wid_lexicon_load(data$lexicon)
  if (has("model")) data$model <- wid_ngram_load(data$model, threads = 1)
  if (has("lexicon") && has("text")) data$model <- wid_ngram_from_lexicon(data$lexicon)
  if (has("extend")) data$model <- wid_ngram_extend(data$model, data$extend)
  if (has("predictions")) {
    data$text <- wid_text_with_predictions(data$text, data$model, data$predictions)
  }
  data
}

people <- function(d, ...) wid_measure(d$text, d$fixations, ..., model = d$model, boxes = d$areas)

# A job's result is counted if it is a data frame.
run_job <- function(verb, d) {
  switch(verb,
    train = wid_ngram_save(with_options(wid_ngram_train_files, d$corpus), d$output, threads = 1),
    score = with_options(wid_ngram_score, d$model, d$text),
    `next` = wid_ngram_predict(d$model),
    generate = with_options(wid_ngram_generate, d$model),
    read = with_options(wid_simulate, d$model, d$text)[[d$table]],
    study = with_options(wid_study, d$text),
    replay = with_options(wid_replay, d$model, d$text, d$fixations),
    measure = {
      paths <- with_options(people, d = d)
      if (d$table == "picture") wid_scanpaths_draw(paths) else paths[[d$table]]
    },
    follow = with_options(wid_scanpaths_follow, people(d)),
    likelihood = with_options(wid_likelihood, people(d), d$table),
    calibrate = with_options(wid_calibrate, people(d))$parameters,
    `reading-power` = with_options(wid_reading_power, d$model, d$text),
    `summarise-power` = wid_summarise_power(d$experiments),
    fit = with_options(wid_fit, d$trials, d$lexicon, confusion = d$confusion)$models,
    predict = with_options(wid_predict, d$acuity, d$lexicon, d$list),
    compare = with_options(wid_compare, d$acuity, d$trials, d$lexicon),
    confusion = {
      trials <- wid_trials_new(d$trials, d$lexicon)
      model <- wid_fit_model(with_options(wid_fit, trials, outcome = "response"))
      wid_learn_confusion(model, trials)
    },
    acuity = {
      model <- d$acuity
      if (!is.null(d$confusion)) model <- wid_acuity_with_confusion(model, d$confusion)
      model[[d$table]]
    },
    simulate = with_options(wid_simulate_trials, d$acuity, d$lexicon, d$design),
    power = with_options(wid_power, d$acuity, d$lexicon, d$design)$summary,
    sample = with_options(wid_sample, d$acuity, d$lexicon, d$list)$words,
    lexical = with_options(wid_lexicon_statistics, d$lexicon, d$list),
    stop("there is no job ", verb)
  )
}

processor <- function(times) times[["user.self"]] + times[["sys.self"]]

# Compiling this script's functions would be timed with the job.
invisible(compiler::enableJIT(0))
globalCallingHandlers(wid_note = function(note) invokeRestart("muffleWarning"))
loading <- system.time(data <- load_data(), gcFirst = FALSE)
job <- system.time(result <- run_job(arguments[[1]], data), gcFirst = FALSE)
rows <- if (is.data.frame(result)) nrow(result) else 0L
cat(processor(loading), processor(job), job[["elapsed"]], rows, "\n")
