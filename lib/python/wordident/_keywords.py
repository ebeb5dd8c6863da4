"""Each function's options, for type checkers. Made by `./run generate`. Do not edit."""

from collections.abc import Iterable
from typing import Any, Literal, SupportsIndex, TypedDict

import numpy as np

from ._progress import Progress

_Flag = bool | np.bool_ | None
_Integer = SupportsIndex | None
_Real = float | np.floating[Any] | np.integer[Any] | None
_Text = str | None
_List = str | Iterable[str] | None


class _FileOptions(TypedDict, total=False):
    encoding: _Text


class _HeaderOptions(TypedDict, total=False):
    header_line: _Integer


class _WhereOptions(TypedDict, total=False):
    where: _List


class _SheetOptions(TypedDict, total=False):
    separator: Literal["auto", "tab", "semicolon", "comma", "space", "none"] | _Text
    quotes: Literal["auto", "wrap", "text"] | _Text


class _SheetDecimalOptions(TypedDict, total=False):
    decimal: Literal["auto", "point", "comma"] | _Text
    show_columns: _Flag


class _OutputOptions(TypedDict, total=False):
    format: Literal["auto", "tsv", "csv", "aligned"] | _Text
    allow_formulas: _Flag
    columns: _List
    screen_width: _Integer


class _PassagesOptions(TypedDict, total=False):
    lines: _Flag
    sentences: _Flag
    whole: _Flag


class _WordsOptions(TypedDict, total=False):
    keep_case: _Flag
    split_at_spaces: _Flag


class _WordsModelFileOptions(TypedDict, total=False):
    turkish: _Flag


class _ProseOptions(TypedDict, total=False):
    prose: _Flag


class _OutcomesStimuliOptions(TypedDict, total=False):
    item_column: _Text


class _StimuliOptions(TypedDict, total=False):
    text_column: _Text
    target_marks: _Text
    target_column: _Text
    condition_column: _Text
    factors: _List
    preview_column: _Text
    cloze_column: _Text


class _FixationsPredictionsBoxesOptions(TypedDict, total=False):
    passage_column: _Text


class _PredictionsOptions(TypedDict, total=False):
    candidate_column: _Text
    probability_column: _Text
    surprisal_column: _Text
    surprisal_unit: Literal["auto", "bits", "nats", "log10", "probability"] | _Text


class _ModelFileLexiconOptions(TypedDict, total=False):
    model_encoding: _Text


class _LexiconOptions(TypedDict, total=False):
    word_column: _Text
    frequency_column: _Text
    frequency_scale: Literal["auto", "linear", "log10", "ln"] | _Text
    words_where: _List


class _ListHeaderOptions(TypedDict, total=False):
    words_header_line: _Integer


class _LexicalOptions(TypedDict, total=False):
    corpus_size: _Real


class _TrialsShownOptions(TypedDict, total=False):
    stimulus_column: _Text


class _ThreadsOptions(TypedDict, total=False):
    threads: _Integer


class _TrainingOptions(TypedDict, total=False):
    order: _Integer


class _ExtensionOptions(TypedDict, total=False):
    new_word_share: _Real


class _ModelFileOptions(TypedDict, total=False):
    unknown_types: _Integer


class _LengthOptions(TypedDict, total=False):
    words: _Integer


class _SeedOptions(TypedDict, total=False):
    seed: _Integer


class _UnknownOptions(TypedDict, total=False):
    allow_unknown: _Flag


class _ChipsOptions(TypedDict, total=False):
    alpha: _Real
    retina: _Text
    tolerance: _Real
    lookback: _Integer
    memory: _Integer


class _MotorOptions(TypedDict, total=False):
    noise: _Real
    noise_floor: _Real
    noise_cut: _Real


class _TimedOptions(TypedDict, total=False):
    set: _List
    gain: _Real
    crowding: _Real
    window_left: _Integer
    window_right: _Integer
    scotoma: _Integer


class _ChosenReadersOptions(TypedDict, total=False):
    subject: _Text
    group: _Text


class _ReadingOptions(TypedDict, total=False):
    reader: Literal["chips", "timed"] | _Text
    readers: _Integer
    first_reader: _Integer
    summary_only: _Flag
    allow_unknown_targets: _Flag


class _PoolingOptions(TypedDict, total=False):
    pooled: _Flag


class _WordVariationOptions(TypedDict, total=False):
    vary_words: _Flag


class _MeasuresOptions(TypedDict, total=False):
    exclude_edges: _Flag
    exclude_punctuated: _Flag


class _TrialsFixationsOptions(TypedDict, total=False):
    subject_column: _Text
    first_position: _Integer


class _FixationsOptions(TypedDict, total=False):
    trial_column: _Text
    order_column: _Text
    duration_column: _Text
    duration_unit: Literal["auto", "ms", "s", "us"] | _Text
    eye_column: _Text
    eye: Literal["auto", "left", "right"] | _Text
    position_column: _Text
    positions: Literal["auto", "shown", "read"] | _Text
    blink_column: _Text
    keep_invalid: _Flag


class _CleaningOptions(TypedDict, total=False):
    merge_shorter_than: _Real
    merge_within: _Integer
    shortest_fixation: _Real
    longest_fixation: _Real
    drop_blinks: _Flag
    keep_stray_starts: _Flag


class _PixelsOptions(TypedDict, total=False):
    area_column: _Text
    x_column: _Text
    y_column: _Text
    line_column: _Text
    first_line: _Integer
    origin: _Real
    letter_width: _Real
    line_top: _Real
    line_bottom: _Real
    line_spacing: _Real
    box_space: Literal["before", "after", "split"] | _Text
    right_to_left: _Flag


class _TablesOptions(TypedDict, total=False):
    by: _List
    zipf_bin: _Real
    surprisal_bin: _Real
    column_names: Literal["wordident", "dataviewer"] | _Text


class _PictureOptions(TypedDict, total=False):
    picture_width: _Integer


class _FollowingOptions(TypedDict, total=False):
    most_unseen: _Integer


class _ScoringOptions(TypedDict, total=False):
    group_column: _Text
    no_baseline: _Flag


class _CalibrationOptions(TypedDict, total=False):
    held_out: Literal["none", "even", "odd"] | _Text
    prior_scale: _Real


class _BootstrapDesignReadingPowerOptions(TypedDict, total=False):
    first_replicate: _Integer


class _DesignReadingPowerOptions(TypedDict, total=False):
    subjects: _Integer


class _PowerReadingPowerOptions(TypedDict, total=False):
    experiments: _Integer


class _ReadingPowerOptions(TypedDict, total=False):
    items: _Integer
    sizes: _Integer
    lost_trials: _Real
    measures: _List
    log_durations: _Flag


class _OwnEffectOptions(TypedDict, total=False):
    effect: _List


class _LevelOptions(TypedDict, total=False):
    level: _Real


class _GaussianOptions(TypedDict, total=False):
    peak: _Real
    sigma: _Real
    sigma_left: _Real
    sigma_right: _Real


class _BonusesOptions(TypedDict, total=False):
    bonus_left: _Real
    bonus_right: _Real


class _TermsOptions(TypedDict, total=False):
    lapse: _Real
    frequency_exponent: _Real
    gaze_offset: _Real
    unit_exposure: _Real


class _PredictionOptions(TypedDict, total=False):
    most_responses: _Integer


class _SamplingLookOptions(TypedDict, total=False):
    exposure: _Real
    fixation: _Real


class _SamplingOptions(TypedDict, total=False):
    response_rule: Literal["matching", "best"] | _Text
    threshold: _Real
    time_step: _Real
    time_limit: _Real
    centre: _Flag
    trials: _Integer
    first_trial: _Integer


class _TrialsOptions(TypedDict, total=False):
    fixation_column: _Text
    exposure_column: _Text
    allow_outside: _Flag


class _OutcomesOptions(TypedDict, total=False):
    correct_column: _Text
    response_column: _Text
    per: _Text
    lexicon_for: _List


class _FitOptions(TypedDict, total=False):
    outcome: Literal["correct", "response"] | _Text


class _FitPowerOptions(TypedDict, total=False):
    iterations: _Integer


class _FittedTermsOptions(TypedDict, total=False):
    fit_lapse: _Flag
    fit_frequency_exponent: _Flag
    fit_gaze_offset: _Flag


class _BootstrapOptions(TypedDict, total=False):
    bootstrap: _Integer
    bootstrap_model: (
        Literal[
            "all", "gaussian-symmetric", "gaussian-asymmetric", "free-symmetric", "free-asymmetric"
        ]
        | _Text
    )
    resample: Literal["trials", "subjects", "words"] | _Text


class _LearningOptions(TypedDict, total=False):
    confusion_spread: _Real


class _DesignOptions(TypedDict, total=False):
    word_sd: _Real
    subject_sd: _Real


class _ProgressOptions(TypedDict, total=False):
    progress: Progress


class AcuityModel(_GaussianOptions, _BonusesOptions, _TermsOptions, total=False):
    pass


class AcuityModelFromRates(_BonusesOptions, _TermsOptions, total=False):
    pass


class AcuityModelWithConfusion(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _ProgressOptions,
    total=False,
):
    pass


class ChipsReader(_ChipsOptions, _MotorOptions, total=False):
    pass


class Lexicon(
    _SheetDecimalOptions,
    _WordsOptions,
    _WordsModelFileOptions,
    _ModelFileLexiconOptions,
    _LexiconOptions,
    _ProgressOptions,
    total=False,
):
    pass


class LexiconFromCorpus(
    _FileOptions,
    _WordsOptions,
    _WordsModelFileOptions,
    _ProseOptions,
    _ProgressOptions,
    total=False,
):
    pass


class LexiconLoad(
    _SheetOptions,
    _SheetDecimalOptions,
    _WordsOptions,
    _WordsModelFileOptions,
    _ModelFileLexiconOptions,
    _LexiconOptions,
    _ListHeaderOptions,
    _ProgressOptions,
    total=False,
):
    pass


class LexiconStatistics(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _LexicalOptions,
    _TrialsShownOptions,
    _ThreadsOptions,
    _ProgressOptions,
    total=False,
):
    pass


class NgramModelExtend(_ThreadsOptions, _ExtensionOptions, _ProgressOptions, total=False):
    pass


class NgramModelGenerate(_LengthOptions, _SeedOptions, _ProgressOptions, total=False):
    pass


class NgramModelLoad(
    _WordsModelFileOptions,
    _ModelFileLexiconOptions,
    _ThreadsOptions,
    _ModelFileOptions,
    _ProgressOptions,
    total=False,
):
    pass


class NgramModelParse(
    _WordsModelFileOptions,
    _ModelFileLexiconOptions,
    _ThreadsOptions,
    _ModelFileOptions,
    _ProgressOptions,
    total=False,
):
    pass


class NgramModelSave(_ThreadsOptions, _ProgressOptions, total=False):
    pass


class NgramModelScore(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _PassagesOptions,
    _ProseOptions,
    _OutcomesStimuliOptions,
    _StimuliOptions,
    _ThreadsOptions,
    _UnknownOptions,
    _ProgressOptions,
    total=False,
):
    pass


class NgramModelTrain(
    _FileOptions,
    _PassagesOptions,
    _WordsOptions,
    _WordsModelFileOptions,
    _ProseOptions,
    _ThreadsOptions,
    _TrainingOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Passage(_WordsOptions, _WordsModelFileOptions, total=False):
    pass


class ScanpathsFollow(
    _ThreadsOptions,
    _ChipsOptions,
    _MotorOptions,
    _TablesOptions,
    _FollowingOptions,
    _ProgressOptions,
    total=False,
):
    pass


class ScanpathsPicture(_PictureOptions, _ProgressOptions, total=False):
    pass


class ScanpathsTable(_TablesOptions, _ProgressOptions, total=False):
    pass


class TableLoad(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _ProgressOptions,
    total=False,
):
    pass


class TableParse(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _ProgressOptions,
    total=False,
):
    pass


class TableSave(_OutputOptions, _ProgressOptions, total=False):
    pass


class TableToString(_OutputOptions, _ProgressOptions, total=False):
    pass


class Text(
    _FileOptions,
    _PassagesOptions,
    _WordsOptions,
    _WordsModelFileOptions,
    _ProgressOptions,
    total=False,
):
    pass


class TextFromBoxes(
    _FileOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _WordsOptions,
    _WordsModelFileOptions,
    _FixationsPredictionsBoxesOptions,
    _ProgressOptions,
    total=False,
):
    pass


class TextFromStimuli(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _WordsOptions,
    _WordsModelFileOptions,
    _OutcomesStimuliOptions,
    _StimuliOptions,
    _ProgressOptions,
    total=False,
):
    pass


class TextLoad(
    _FileOptions,
    _PassagesOptions,
    _WordsOptions,
    _WordsModelFileOptions,
    _ProseOptions,
    _ProgressOptions,
    total=False,
):
    pass


class TextWithPredictions(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _FixationsPredictionsBoxesOptions,
    _PredictionsOptions,
    _ProgressOptions,
    total=False,
):
    pass


class TimedReader(_SeedOptions, _TimedOptions, _ChosenReadersOptions, total=False):
    pass


class Trials(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _OutcomesStimuliOptions,
    _TrialsShownOptions,
    _UnknownOptions,
    _TrialsFixationsOptions,
    _TrialsOptions,
    _OutcomesOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Calibrate(
    _ThreadsOptions,
    _TimedOptions,
    _PoolingOptions,
    _ScoringOptions,
    _CalibrationOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Candidates(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _PassagesOptions,
    _ProseOptions,
    _OutcomesStimuliOptions,
    _StimuliOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Compare(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _OutcomesStimuliOptions,
    _TrialsShownOptions,
    _ThreadsOptions,
    _UnknownOptions,
    _TrialsFixationsOptions,
    _LevelOptions,
    _TrialsOptions,
    _OutcomesOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Fit(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _OutcomesStimuliOptions,
    _TrialsShownOptions,
    _ThreadsOptions,
    _SeedOptions,
    _UnknownOptions,
    _TrialsFixationsOptions,
    _BootstrapDesignReadingPowerOptions,
    _LevelOptions,
    _TermsOptions,
    _TrialsOptions,
    _OutcomesOptions,
    _FitOptions,
    _FitPowerOptions,
    _FittedTermsOptions,
    _BootstrapOptions,
    _ProgressOptions,
    total=False,
):
    pass


class LearnConfusion(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _OutcomesStimuliOptions,
    _TrialsShownOptions,
    _UnknownOptions,
    _TrialsFixationsOptions,
    _TrialsOptions,
    _OutcomesOptions,
    _LearningOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Likelihood(
    _ThreadsOptions, _TimedOptions, _PoolingOptions, _ScoringOptions, _ProgressOptions, total=False
):
    pass


class Measure(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _PassagesOptions,
    _ProseOptions,
    _OutcomesStimuliOptions,
    _StimuliOptions,
    _FixationsPredictionsBoxesOptions,
    _UnknownOptions,
    _MeasuresOptions,
    _TrialsFixationsOptions,
    _FixationsOptions,
    _CleaningOptions,
    _PixelsOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Power(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _TrialsShownOptions,
    _ThreadsOptions,
    _SeedOptions,
    _UnknownOptions,
    _TrialsFixationsOptions,
    _BootstrapDesignReadingPowerOptions,
    _DesignReadingPowerOptions,
    _PowerReadingPowerOptions,
    _LevelOptions,
    _TrialsOptions,
    _FitPowerOptions,
    _FittedTermsOptions,
    _DesignOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Predict(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _TrialsShownOptions,
    _ThreadsOptions,
    _PredictionOptions,
    _SamplingLookOptions,
    _ProgressOptions,
    total=False,
):
    pass


class ReadingPower(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _OutcomesStimuliOptions,
    _StimuliOptions,
    _ThreadsOptions,
    _SeedOptions,
    _UnknownOptions,
    _TimedOptions,
    _ChosenReadersOptions,
    _PoolingOptions,
    _BootstrapDesignReadingPowerOptions,
    _DesignReadingPowerOptions,
    _PowerReadingPowerOptions,
    _ReadingPowerOptions,
    _OwnEffectOptions,
    _LevelOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Replay(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _PassagesOptions,
    _ProseOptions,
    _OutcomesStimuliOptions,
    _StimuliOptions,
    _FixationsPredictionsBoxesOptions,
    _ThreadsOptions,
    _UnknownOptions,
    _ChipsOptions,
    _MotorOptions,
    _TrialsFixationsOptions,
    _FixationsOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Sample(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _TrialsShownOptions,
    _ThreadsOptions,
    _SeedOptions,
    _SamplingLookOptions,
    _SamplingOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Simulate(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _PassagesOptions,
    _ProseOptions,
    _OutcomesStimuliOptions,
    _StimuliOptions,
    _ThreadsOptions,
    _SeedOptions,
    _UnknownOptions,
    _ChipsOptions,
    _MotorOptions,
    _TimedOptions,
    _ChosenReadersOptions,
    _ReadingOptions,
    _PoolingOptions,
    _WordVariationOptions,
    _MeasuresOptions,
    _ProgressOptions,
    total=False,
):
    pass


class SimulateTrials(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _TrialsShownOptions,
    _ThreadsOptions,
    _SeedOptions,
    _UnknownOptions,
    _TrialsFixationsOptions,
    _BootstrapDesignReadingPowerOptions,
    _DesignReadingPowerOptions,
    _TrialsOptions,
    _DesignOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Study(
    _FileOptions,
    _WordsOptions,
    _WordsModelFileOptions,
    _ProseOptions,
    _ThreadsOptions,
    _LengthOptions,
    _SeedOptions,
    _ChipsOptions,
    _MotorOptions,
    _ProgressOptions,
    total=False,
):
    pass


class Surprisals(
    _FileOptions,
    _HeaderOptions,
    _WhereOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _PassagesOptions,
    _ProseOptions,
    _OutcomesStimuliOptions,
    _StimuliOptions,
    _ProgressOptions,
    total=False,
):
    pass


class SummarisePower(
    _FileOptions,
    _HeaderOptions,
    _SheetOptions,
    _SheetDecimalOptions,
    _OwnEffectOptions,
    _LevelOptions,
    _ProgressOptions,
    total=False,
):
    pass
