# R gives the command's tables to the last digit. The one argument is the command's path.
library(wordident)
command <- normalizePath(commandArgs(trailingOnly = TRUE))
setwd(tempdir())
globalCallingHandlers(wid_note = function(note) invokeRestart("muffleWarning"))

# Simulated inputs.
set.seed(1)
slots <- strsplit(c(
  "The A Every", "old young quiet na\u00efve", "cat dog King queen daughter", "saw heard found",
  "the a",
  "river forest castle NA mountain"
), " ")
sentences <- function(count) paste0(do.call(paste, lapply(slots, sample, count, TRUE)), ".")
saved <- function(table, path) {
  wid_table_save(table, path)
  table
}
writeLines(sentences(600), "novel.txt", useBytes = TRUE)
writeLines(sentences(20), "story.txt", useBytes = TRUE)
M <- "m.arpa"
L <- "words.csv"
wid_ngram_save(wid_ngram_train("novel.txt", sentences = TRUE), M)
wid_ngram_save(wid_ngram_train("novel.txt", keep_case = TRUE), "cased.arpa")
writeLines(c("word,count", "Every,5", "London,3"), "names.csv")
writeLines("The London King", "names.txt")
stimuli <- saved(path = "stimuli.csv", data.frame(
  item = rep(1:6, each = 2), condition = factor(c("short", "long")),
  text = sprintf("The %s [%s] saw the river.", rep(sample(slots[[2]], 6, TRUE), each = 2),
  c("cat", "daughter"))
))
simulated <- wid_simulate(M, stimuli, reader = "timed", readers = 8)$fixations
fixations <- saved(with(simulated,
  data.frame(subject = reader, item, condition, position, duration)), "fixations.csv")
words <- unique(replicate(900, paste(sample(c("a", "b", "e", "l", "t"), 5, TRUE), collapse = "")))
lexicon <- saved(data.frame(word = words, frequency = sample(100, length(words), TRUE)), L)
eye <- wid_acuity_new()
trials <- saved(wid_simulate_trials(eye, lexicon, words[1:60], subjects = 30), "trials.csv")
people <- wid_measure(stimuli, fixations, model = M)
calibration <- wid_calibrate(people)
wid_table_save(calibration$parameters, "parameters.tsv")

# The table is written by the library, as R's parser can miss the last bit of a number.
verbs <- character()
same <- function(line, table) {
  line <- sub("PEOPLE", "stimuli.csv fixations.csv", line)
  status <- system2(command, c(line, "-o", "command.tsv"), stderr = "messages")
  if (status != 0) stop(line, ": ", readLines("messages"))
  wid_table_save(table, "r.tsv")
  if (nrow(table) == 0 || !identical(readLines("r.tsv"),
  readLines("command.tsv"))) stop("R differs in: ", line)
  verbs <<- c(verbs, sub(" .*", "", line))
}

same("read story.txt --model m.arpa --alpha 0.9 --readers 3 --sentences",
     wid_simulate(M, "story.txt", alpha = 0.9, readers = 3, sentences = TRUE)$summary)
same("read story.txt --model m.arpa --lines --table words",
     wid_simulate(M, readLines("story.txt"))$words)
same("read stimuli.csv --model m.arpa --readers 20 --table targets --where item=1,2",
     wid_simulate(M, "stimuli.csv", readers = 20, where = "item=1,2")$targets)
same("read story.txt --model m.arpa --reader timed --peak 4 --table words",
     wid_simulate(M, "story.txt", reader = "timed", acuity = wid_acuity_new(peak = 4))$words)
same("read story.txt --model m.arpa --reader timed --parameters parameters.tsv --table fixations",
     wid_simulate(M, "story.txt", reader = "timed", parameters = calibration)$fixations)
same("study novel.txt --words 500 --seed 3", wid_study("novel.txt", words = 500, seed = 3))
same("replay PEOPLE --model m.arpa", wid_replay(M, stimuli, fixations))
for (table in c("summary", "words", "fixations", "regions", "contrasts", "cleaning")) {
  same(paste("measure PEOPLE --model m.arpa --table", table), wid_table(people, table))
}
same("measure PEOPLE --table breakdown --by length --by reader --where 'subject!=0'",
     wid_table(wid_measure("stimuli.csv", "fixations.csv", where = "subject!=0"), "breakdown",
     by = c("length", "reader")))
same("follow PEOPLE --model m.arpa --alpha 0.9", wid_scanpaths_follow(people, alpha = 0.9))
same("likelihood PEOPLE --model m.arpa --table fixations", wid_likelihood(people, "fixations"))
same("calibrate PEOPLE --model m.arpa", calibration$parameters)
experiments <- wid_reading_power(M, stimuli, "experiments", experiments = 3, parameters = calibration)
same(paste("reading-power stimuli.csv --model m.arpa --table experiments --experiments 3",
           "--parameters parameters.tsv"), saved(experiments, "experiments.tsv"))
same("summarise-power experiments.tsv --level 0.9", wid_summarise_power(experiments, level = 0.9))
same("fit trials.csv --lexicon words.csv --bootstrap 5 --table parameters",
     wid_fit(trials, lexicon, bootstrap = 5)$parameters)
same("fit trials.csv trials.csv --lexicon words.csv --lexicon words.csv",
     wid_fit(list(trials, "trials.csv"), list(L, lexicon))$models)
same("compare trials.csv --lexicon words.csv", wid_compare(eye, "trials.csv", L))
same("confusion trials.csv --lexicon words.csv",
     wid_learn_confusion(wid_fit_model(wid_fit(trials, L, outcome = "response")), trials, L))
same("acuity --sigma 3 --table curve", wid_acuity_new(sigma = 3)$curve)
same("predict table --lexicon words.csv --table best", wid_predict(eye, L, "table", table = "best"))
same("simulate words.csv --lexicon words.csv --subjects 2",
     wid_simulate_trials(eye, L, L, subjects = 2))
same("power words.csv --lexicon words.csv --subjects 2 --experiments 3",
     wid_power(eye, L, L, subjects = 2, experiments = 3)$summary)
same("sample table belle --lexicon words.csv --threshold 0.9",
     wid_sample(eye, L, c("table", "belle"), threshold = 0.9)$words)
same("lexical table chair --lexicon words.csv", wid_lexicon_statistics(L, c("table", "chair")))
same("score names.txt --model cased.arpa --extend names.csv",
     wid_ngram_score(wid_ngram_extend("cased.arpa", "names.csv"), "The London King"))
same("score story.txt --lexicon words.csv --allow-unknown", wid_ngram_score(L, "story.txt", allow_unknown = TRUE))
same("next the --model m.arpa", wid_ngram_predict(M, "the"))
cat(length(verbs), "tables of", length(unique(verbs)), "verbs are the command's\n")
