# The mixed models of reading_power.py: Rscript reading_power.R sds|tests TRIALS.csv
suppressMessages(library(lmerTest))
arguments <- commandArgs(trailingOnly = TRUE)
trials <- read.csv(arguments[2])
quick <- lmerControl(
  calc.derivs = FALSE, check.conv.singular = "ignore", check.nobs.vs.nRE = "ignore"
)

sds <- function(rows) {
  fit <- lme4::lmer(gaze_duration ~ length + zipf + (1 | reader) + (1 | item), rows, control = quick)
  parts <- as.data.frame(VarCorr(fit))
  setNames(parts$sdcor, parts$grp)[c("reader", "item", "Residual")]
}

tests <- function(rows) {
  rows$x <- as.numeric(factor(rows$condition)) - 1.5
  fit <- lmer(gaze_duration ~ x + (x | reader) + (x | item), rows, control = quick)
  c(p = coef(summary(fit))["x", "Pr(>|t|)"])
}

found <- suppressWarnings(lapply(split(trials, trials$experiment), get(arguments[1])))
write.csv(do.call(rbind, found), stdout(), row.names = FALSE)
