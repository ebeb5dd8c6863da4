/** @file
 * libwordident: ideal-observer models of word identification and eye movements in reading.
 */
#ifndef WORDIDENT_H
#define WORDIDENT_H

#include "wordident/acuity.h"
#include "wordident/arrow.h"
#include "wordident/base.h"
#include "wordident/calibration.h"
#include "wordident/calls.h"
#include "wordident/chips.h"
#include "wordident/fit.h"
#include "wordident/lexical.h"
#include "wordident/lexicon.h"
#include "wordident/measures.h"
#include "wordident/ngram.h"
#include "wordident/options.h"
#include "wordident/people.h"
#include "wordident/power.h"
#include "wordident/predict.h"
#include "wordident/reading.h"
#include "wordident/reading_power.h"
#include "wordident/sampling.h"
#include "wordident/sheet.h"
#include "wordident/stimuli.h"
#include "wordident/table.h"
#include "wordident/text.h"
#include "wordident/timed.h"
#include "wordident/trials.h"

#endif
