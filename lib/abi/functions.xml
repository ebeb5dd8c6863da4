<abi-corpus version='2.1' soname='libwordident.so.1'>
  <elf-function-symbols>
    <elf-symbol name='wid_acuity_compare' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_from_rates' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_load' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_new' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_parse' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_predict' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_save' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_with_confusion' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_acuity_write' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_boxes_load' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_calibrate' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_calibration_apply' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_calls_describe' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_calls_options' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_calls_tables' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_accept' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_begin' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_entropy' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_expected_entropy' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_finished' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_fixate' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_focus' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_look_ahead' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_new' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_plan' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_prepare' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_set_cancel' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_chips_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_confusion_learn' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_error_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_error_message' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_error_status' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_file_save' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_fit_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_fit_model' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_fit_run' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_fit_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_lexicon_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_lexicon_frequency' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_lexicon_from_arrays' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_lexicon_from_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_lexicon_from_text' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_lexicon_load' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_lexicon_size' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_lexicon_statistics' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_lexicon_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_likelihood' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_extend' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_from_lexicon' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_generate' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_lexicon' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_load' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_order' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_parse' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_predict' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_save' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_score' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_train' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_train_files' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_ngram_write' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_options_check' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_options_describe' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_options_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_options_new' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_options_select' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_options_set' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_options_set_integer' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_options_set_progress' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_options_set_real' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_passage_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_passage_length' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_passage_new' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_passage_shown' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_passage_to_read' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_passage_to_shown' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_passage_word' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_passage_word_count' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_passage_word_start' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_power_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_power_run' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_power_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_reading_power' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_replay' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_sampling_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_sampling_run' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_sampling_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_scanpaths_draw' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_scanpaths_follow' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_scanpaths_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_scanpaths_from_fixations' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_scanpaths_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_sheet_load' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_sheet_parse' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_simulate_reading' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_simulate_trials' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_study' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_summarise_power' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_add_numbers' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_add_text' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_column_count' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_column_name' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_column_type' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_dictionary_entry' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_dictionary_size' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_export_arrow' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_export_arrow_stream' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_find_column' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_new' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_note' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_note_count' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_note_tally' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_number' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_row_count' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_save' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_text' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_validity' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_values' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_table_write' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_from_boxes' version='WORDIDENT_0.2' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_from_stimuli' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_from_strings' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_load' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_parse' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_passage' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_passage_count' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_with_predictions' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_text_word_count' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_timed_begin' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_timed_finished' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_timed_fixate' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_timed_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_timed_look' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_timed_new' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_timed_preview' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_timed_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_trials_free' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_trials_new' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_trials_table' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_unicode_version' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wid_version' version='WORDIDENT_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='../lib/acuity/confusion.c' language='LANG_C11'>
    <typedef-decl name='wid_acuity' type-id='b637f2d5' id='27e00d50'/>
    <qualified-type-def type-id='27e00d50' const='yes' id='ca66fdc0'/>
    <pointer-type-def type-id='ca66fdc0' size-in-bits='64' id='8a21b75e'/>
    <pointer-type-def type-id='27e00d50' size-in-bits='64' id='005bcdc5'/>
    <pointer-type-def type-id='005bcdc5' size-in-bits='64' id='7f852f3d'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13f2'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf1a'/>
    <function-decl name='wid_acuity_with_confusion' mangled-name='wid_acuity_with_confusion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_with_confusion@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='4340cde3' name='confusion'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='7f852f3d' name='result'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='wid_acuity' is-struct='yes' visibility='default' is-declaration-only='yes' id='b637f2d5'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/acuity/model.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13f3'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf1b'/>
    <function-decl name='wid_acuity_free' mangled-name='wid_acuity_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_free@@WORDIDENT_0'>
      <parameter type-id='005bcdc5' name='model'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_acuity_new' mangled-name='wid_acuity_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_new@@WORDIDENT_0'>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='7f852f3d' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_acuity_from_rates' mangled-name='wid_acuity_from_rates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_from_rates@@WORDIDENT_0'>
      <parameter type-id='a6370261' name='rates'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='7f852f3d' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_acuity_table' mangled-name='wid_acuity_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_table@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/acuity/model_file.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13f4'/>
    <function-decl name='wid_acuity_save' mangled-name='wid_acuity_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_save@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_acuity_write' mangled-name='wid_acuity_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_write@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='82cb0f15' name='write'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_acuity_load' mangled-name='wid_acuity_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_load@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='7f852f3d' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_acuity_parse' mangled-name='wid_acuity_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_parse@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='bytes'/>
      <parameter type-id='9da381c4' name='size'/>
      <parameter type-id='7f852f3d' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-type size-in-bits='64' id='5919631f'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9da381c4'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/acuity/predict.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13f5'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf1c'/>
    <function-decl name='wid_acuity_predict' mangled-name='wid_acuity_predict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_predict@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <parameter type-id='4340cde3' name='words'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/base/error.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='wid_error' type-id='af1e13f6' id='8ef2aed5'/>
    <typedef-decl name='wid_status' type-id='3ff5601b' id='0ec3f213'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='8ef2aed5' const='yes' id='03371aa5'/>
    <pointer-type-def type-id='03371aa5' size-in-bits='64' id='9ebecf1d'/>
    <pointer-type-def type-id='8ef2aed5' size-in-bits='64' id='d6bc3360'/>
    <type-decl name='void' id='48b5725f'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13f6'/>
    <function-decl name='wid_error_status' mangled-name='wid_error_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_error_status@@WORDIDENT_0'>
      <parameter type-id='9ebecf1d' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_error_message' mangled-name='wid_error_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_error_message@@WORDIDENT_0'>
      <parameter type-id='9ebecf1d' name='error'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wid_error_free' mangled-name='wid_error_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_error_free@@WORDIDENT_0'>
      <parameter type-id='d6bc3360' name='error'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/base/options.c' language='LANG_C11'>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='wid_options' type-id='f9f7cf1d' id='16c62289'/>
    <typedef-decl name='wid_progress_fn' type-id='d1d5de92' id='6d75a2af'/>
    <pointer-type-def type-id='e8f1df48' size-in-bits='64' id='d1d5de92'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='d6bc3360' size-in-bits='64' id='5444bd7e'/>
    <pointer-type-def type-id='16c62289' size-in-bits='64' id='c0ef6b38'/>
    <pointer-type-def type-id='c0ef6b38' size-in-bits='64' id='cae58d56'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13f7'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf1d'/>
    <function-decl name='wid_options_new' mangled-name='wid_options_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_options_new@@WORDIDENT_0'>
      <parameter type-id='cae58d56' name='options'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_options_free' mangled-name='wid_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_options_free@@WORDIDENT_0'>
      <parameter type-id='c0ef6b38' name='options'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_options_set_progress' mangled-name='wid_options_set_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_options_set_progress@@WORDIDENT_0'>
      <parameter type-id='c0ef6b38' name='options'/>
      <parameter type-id='6d75a2af' name='progress'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-type size-in-bits='64' id='e8f1df48'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/base/options_apply.c' language='LANG_C11'>
    <qualified-type-def type-id='16c62289' const='yes' id='2e6d8899'/>
    <pointer-type-def type-id='2e6d8899' size-in-bits='64' id='c96e31c9'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13f8'/>
    <function-decl name='wid_options_check' mangled-name='wid_options_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_options_check@@WORDIDENT_0.2'>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='80f4b756' name='calls'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_options_select' mangled-name='wid_options_select' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_options_select@@WORDIDENT_0.2'>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='80f4b756' name='calls'/>
      <parameter type-id='cae58d56' name='selected'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/base/options_set.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13f9'/>
    <function-decl name='wid_options_set' mangled-name='wid_options_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_options_set@@WORDIDENT_0'>
      <parameter type-id='c0ef6b38' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='80f4b756' name='value'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_options_set_real' mangled-name='wid_options_set_real' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_options_set_real@@WORDIDENT_0'>
      <parameter type-id='c0ef6b38' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='a0eb0f08' name='value'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_options_set_integer' mangled-name='wid_options_set_integer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_options_set_integer@@WORDIDENT_0'>
      <parameter type-id='c0ef6b38' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='9da381c4' name='value'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/base/sink.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13fa'/>
    <function-decl name='wid_file_save' mangled-name='wid_file_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_file_save@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='bytes'/>
      <parameter type-id='9da381c4' name='size'/>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/base/unicode.c' language='LANG_C11'>
    <function-decl name='wid_unicode_version' mangled-name='wid_unicode_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_unicode_version@@WORDIDENT_0'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/base/version.c' language='LANG_C11'>
    <function-decl name='wid_version' mangled-name='wid_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_version@@WORDIDENT_0'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/chips/prepare.c' language='LANG_C11'>
    <typedef-decl name='wid_chips' type-id='607fb497' id='ea992118'/>
    <pointer-type-def type-id='ea992118' size-in-bits='64' id='b990440f'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13fb'/>
    <function-decl name='wid_chips_prepare' mangled-name='wid_chips_prepare' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_prepare@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='wid_chips' is-struct='yes' visibility='default' is-declaration-only='yes' id='607fb497'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/chips/reader.c' language='LANG_C11'>
    <typedef-decl name='wid_cancel_fn' type-id='b9b212f5' id='b2779a64'/>
    <qualified-type-def type-id='ea992118' const='yes' id='414651c8'/>
    <pointer-type-def type-id='414651c8' size-in-bits='64' id='a3b2e6c6'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <pointer-type-def type-id='9efbfb11' size-in-bits='64' id='b9b212f5'/>
    <pointer-type-def type-id='b990440f' size-in-bits='64' id='431b463f'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13fc'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf1e'/>
    <function-decl name='wid_chips_new' mangled-name='wid_chips_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_new@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='431b463f' name='reader'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_chips_free' mangled-name='wid_chips_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_free@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_chips_set_cancel' mangled-name='wid_chips_set_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_set_cancel@@WORDIDENT_0.2'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='b2779a64' name='cancel'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_chips_begin' mangled-name='wid_chips_begin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_begin@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='72d341b7' name='passage'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_chips_fixate' mangled-name='wid_chips_fixate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_fixate@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='9da381c4' name='position'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_chips_accept' mangled-name='wid_chips_accept' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_accept@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_chips_finished' mangled-name='wid_chips_finished' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_finished@@WORDIDENT_0'>
      <parameter type-id='a3b2e6c6' name='reader'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='wid_chips_focus' mangled-name='wid_chips_focus' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_focus@@WORDIDENT_0'>
      <parameter type-id='a3b2e6c6' name='reader'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_chips_entropy' mangled-name='wid_chips_entropy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_entropy@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='7408d286' name='bits'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_chips_look_ahead' mangled-name='wid_chips_look_ahead' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_look_ahead@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='9da381c4' name='word'/>
      <parameter type-id='7408d286' name='bits'/>
      <parameter type-id='7408d286' name='probability'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_chips_plan' mangled-name='wid_chips_plan' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_plan@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='cb785ebf' name='target'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_chips_expected_entropy' mangled-name='wid_chips_expected_entropy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_expected_entropy@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='9da381c4' name='target'/>
      <parameter type-id='7408d286' name='bits'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-type size-in-bits='64' id='9efbfb11'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/chips/tables.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13fd'/>
    <function-decl name='wid_chips_table' mangled-name='wid_chips_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_chips_table@@WORDIDENT_0'>
      <parameter type-id='b990440f' name='reader'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/context/outside_predictions.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13fe'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf1f'/>
    <function-decl name='wid_text_with_predictions' mangled-name='wid_text_with_predictions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_with_predictions@@WORDIDENT_0'>
      <parameter type-id='1afc5c88' name='text'/>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='4340cde3' name='predictions'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='550cc4ab' name='result'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/context/score.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e13ff'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf20'/>
    <function-decl name='wid_ngram_score' mangled-name='wid_ngram_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_score@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='1afc5c88' name='text'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/eyetracking/box_text.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1400'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf21'/>
    <function-decl name='wid_text_from_boxes' mangled-name='wid_text_from_boxes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_from_boxes@@WORDIDENT_0.2'>
      <parameter type-id='4340cde3' name='boxes'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='550cc4ab' name='text'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/eyetracking/fixations.c' language='LANG_C11'>
    <pointer-type-def type-id='042acfc7' size-in-bits='64' id='7c655217'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1401'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf22'/>
    <function-decl name='wid_scanpaths_from_fixations' mangled-name='wid_scanpaths_from_fixations' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_scanpaths_from_fixations@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='fixations'/>
      <parameter type-id='4340cde3' name='boxes'/>
      <parameter type-id='1afc5c88' name='text'/>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='7c655217' name='paths'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/eyetracking/ias.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1402'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf23'/>
    <function-decl name='wid_boxes_load' mangled-name='wid_boxes_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_boxes_load@@WORDIDENT_0.2'>
      <parameter type-id='13956559' name='paths'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/fitting/acuity/compare.c' language='LANG_C11'>
    <typedef-decl name='wid_trials' type-id='557a63a1' id='af05bc0c'/>
    <qualified-type-def type-id='af05bc0c' const='yes' id='e639bebc'/>
    <pointer-type-def type-id='e639bebc' size-in-bits='64' id='02e70622'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1403'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf24'/>
    <function-decl name='wid_acuity_compare' mangled-name='wid_acuity_compare' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_acuity_compare@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='02e70622' name='trials'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='wid_trials' is-struct='yes' visibility='default' is-declaration-only='yes' id='557a63a1'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/fitting/acuity/fit.c' language='LANG_C11'>
    <typedef-decl name='wid_fit' type-id='ea3d170b' id='867298e0'/>
    <qualified-type-def type-id='867298e0' const='yes' id='e2068070'/>
    <pointer-type-def type-id='e2068070' size-in-bits='64' id='2a3c0dae'/>
    <pointer-type-def type-id='867298e0' size-in-bits='64' id='7f912c6b'/>
    <pointer-type-def type-id='7f912c6b' size-in-bits='64' id='1288aa53'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1404'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf25'/>
    <function-decl name='wid_fit_free' mangled-name='wid_fit_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_fit_free@@WORDIDENT_0'>
      <parameter type-id='7f912c6b' name='fit'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_fit_run' mangled-name='wid_fit_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_fit_run@@WORDIDENT_0'>
      <parameter type-id='02e70622' name='trials'/>
      <parameter type-id='4340cde3' name='confusion'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='1288aa53' name='fit'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_fit_model' mangled-name='wid_fit_model' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_fit_model@@WORDIDENT_0'>
      <parameter type-id='2a3c0dae' name='fit'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='80f4b756' name='group'/>
      <parameter type-id='7f852f3d' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='wid_fit' is-struct='yes' visibility='default' is-declaration-only='yes' id='ea3d170b'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/fitting/acuity/fit_tables.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1405'/>
    <function-decl name='wid_fit_table' mangled-name='wid_fit_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_fit_table@@WORDIDENT_0'>
      <parameter type-id='2a3c0dae' name='fit'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/fitting/acuity/learn.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1406'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf26'/>
    <function-decl name='wid_confusion_learn' mangled-name='wid_confusion_learn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_confusion_learn@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='02e70622' name='trials'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='confusion'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/fitting/acuity/trials.c' language='LANG_C11'>
    <qualified-type-def type-id='3ef82a77' const='yes' id='7fdbd724'/>
    <pointer-type-def type-id='7fdbd724' size-in-bits='64' id='55138b0a'/>
    <qualified-type-def type-id='4340cde3' const='yes' id='e0baa178'/>
    <pointer-type-def type-id='e0baa178' size-in-bits='64' id='17cbf416'/>
    <pointer-type-def type-id='af05bc0c' size-in-bits='64' id='c1f790c9'/>
    <pointer-type-def type-id='c1f790c9' size-in-bits='64' id='3bb91559'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1407'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf27'/>
    <function-decl name='wid_trials_free' mangled-name='wid_trials_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_trials_free@@WORDIDENT_0'>
      <parameter type-id='c1f790c9' name='trials'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_trials_new' mangled-name='wid_trials_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_trials_new@@WORDIDENT_0'>
      <parameter type-id='17cbf416' name='tables'/>
      <parameter type-id='55138b0a' name='lexicons'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='4340cde3' name='items'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='3bb91559' name='trials'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_trials_table' mangled-name='wid_trials_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_trials_table@@WORDIDENT_0'>
      <parameter type-id='02e70622' name='trials'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/fitting/observer/follow.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1408'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf28'/>
    <function-decl name='wid_scanpaths_follow' mangled-name='wid_scanpaths_follow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_scanpaths_follow@@WORDIDENT_0'>
      <parameter type-id='c8d21d06' name='paths'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/fitting/observer/replay.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1409'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf29'/>
    <function-decl name='wid_replay' mangled-name='wid_replay' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_replay@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='1afc5c88' name='text'/>
      <parameter type-id='4340cde3' name='fixations'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/fitting/timed/calibrate.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e140a'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf2a'/>
    <function-decl name='wid_calibrate' mangled-name='wid_calibrate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_calibrate@@WORDIDENT_0'>
      <parameter type-id='c8d21d06' name='people'/>
      <parameter type-id='8a21b75e' name='acuity'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='parameters'/>
      <parameter type-id='daf5c32c' name='fit'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/fitting/timed/likelihood.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e140b'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf2b'/>
    <function-decl name='wid_likelihood' mangled-name='wid_likelihood' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_likelihood@@WORDIDENT_0.2'>
      <parameter type-id='c8d21d06' name='people'/>
      <parameter type-id='8a21b75e' name='acuity'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/lexicon/lexicon.c' language='LANG_C11'>
    <typedef-decl name='wid_lexicon' type-id='86ea83e8' id='f3a33dd7'/>
    <qualified-type-def type-id='f3a33dd7' const='yes' id='8f0d5227'/>
    <pointer-type-def type-id='8f0d5227' size-in-bits='64' id='3ef82a77'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='f3a33dd7' size-in-bits='64' id='2ac9439e'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e140c'/>
    <function-decl name='wid_lexicon_free' mangled-name='wid_lexicon_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_lexicon_free@@WORDIDENT_0'>
      <parameter type-id='2ac9439e' name='lexicon'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_lexicon_size' mangled-name='wid_lexicon_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_lexicon_size@@WORDIDENT_0'>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_lexicon_frequency' mangled-name='wid_lexicon_frequency' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_lexicon_frequency@@WORDIDENT_0'>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <parameter type-id='80f4b756' name='word'/>
      <parameter type-id='7408d286' name='frequency'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_lexicon_table' mangled-name='wid_lexicon_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_lexicon_table@@WORDIDENT_0'>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='wid_lexicon' is-struct='yes' visibility='default' is-declaration-only='yes' id='86ea83e8'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/lexicon/list.c' language='LANG_C11'>
    <pointer-type-def type-id='2ac9439e' size-in-bits='64' id='0ed5945c'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e140d'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf2c'/>
    <function-decl name='wid_lexicon_from_table' mangled-name='wid_lexicon_from_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_lexicon_from_table@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='list'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='0ed5945c' name='lexicon'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_lexicon_load' mangled-name='wid_lexicon_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_lexicon_load@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='0ed5945c' name='lexicon'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/lexicon/statistics.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e140e'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf2d'/>
    <function-decl name='wid_lexicon_statistics' mangled-name='wid_lexicon_statistics' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_lexicon_statistics@@WORDIDENT_0'>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <parameter type-id='4340cde3' name='words'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/lexicon/tally.c' language='LANG_C11'>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e140f'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf2e'/>
    <function-decl name='wid_lexicon_from_arrays' mangled-name='wid_lexicon_from_arrays' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_lexicon_from_arrays@@WORDIDENT_0'>
      <parameter type-id='13956559' name='words'/>
      <parameter type-id='a6370261' name='frequencies'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='0ed5945c' name='lexicon'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_lexicon_from_text' mangled-name='wid_lexicon_from_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_lexicon_from_text@@WORDIDENT_0'>
      <parameter type-id='1afc5c88' name='corpus'/>
      <parameter type-id='0ed5945c' name='lexicon'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/measures/picture.c' language='LANG_C11'>
    <typedef-decl name='wid_scanpaths' type-id='7d019b0f' id='87adef98'/>
    <qualified-type-def type-id='87adef98' const='yes' id='54952a88'/>
    <pointer-type-def type-id='54952a88' size-in-bits='64' id='c8d21d06'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1410'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf2f'/>
    <function-decl name='wid_scanpaths_draw' mangled-name='wid_scanpaths_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_scanpaths_draw@@WORDIDENT_0'>
      <parameter type-id='c8d21d06' name='paths'/>
      <parameter type-id='82cb0f15' name='write'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='wid_scanpaths' is-struct='yes' visibility='default' is-declaration-only='yes' id='7d019b0f'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/measures/scanpaths.c' language='LANG_C11'>
    <pointer-type-def type-id='87adef98' size-in-bits='64' id='042acfc7'/>
    <function-decl name='wid_scanpaths_free' mangled-name='wid_scanpaths_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_scanpaths_free@@WORDIDENT_0'>
      <parameter type-id='042acfc7' name='paths'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/measures/tables.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1411'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf30'/>
    <function-decl name='wid_scanpaths_table' mangled-name='wid_scanpaths_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_scanpaths_table@@WORDIDENT_0'>
      <parameter type-id='c8d21d06' name='paths'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/ngram/arpa_read.c' language='LANG_C11'>
    <typedef-decl name='wid_ngram' type-id='32c44709' id='27223956'/>
    <pointer-type-def type-id='27223956' size-in-bits='64' id='490d6301'/>
    <pointer-type-def type-id='490d6301' size-in-bits='64' id='2b131cb1'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1412'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf31'/>
    <function-decl name='wid_ngram_load' mangled-name='wid_ngram_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_load@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='2b131cb1' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_ngram_parse' mangled-name='wid_ngram_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_parse@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='bytes'/>
      <parameter type-id='9da381c4' name='size'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='2b131cb1' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='wid_ngram' is-struct='yes' visibility='default' is-declaration-only='yes' id='32c44709'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/ngram/arpa_write.c' language='LANG_C11'>
    <qualified-type-def type-id='27223956' const='yes' id='f8bfbda6'/>
    <pointer-type-def type-id='f8bfbda6' size-in-bits='64' id='21d76364'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1413'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf32'/>
    <function-decl name='wid_ngram_save' mangled-name='wid_ngram_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_save@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_ngram_write' mangled-name='wid_ngram_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_write@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='82cb0f15' name='write'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/ngram/extend.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1414'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf33'/>
    <function-decl name='wid_ngram_from_lexicon' mangled-name='wid_ngram_from_lexicon' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_from_lexicon@@WORDIDENT_0'>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <parameter type-id='2b131cb1' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_ngram_extend' mangled-name='wid_ngram_extend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_extend@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='2b131cb1' name='extended'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/ngram/generate.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1415'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf34'/>
    <function-decl name='wid_ngram_generate' mangled-name='wid_ngram_generate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_generate@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='550cc4ab' name='text'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/ngram/model.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1416'/>
    <function-decl name='wid_ngram_free' mangled-name='wid_ngram_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_free@@WORDIDENT_0'>
      <parameter type-id='490d6301' name='model'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_ngram_order' mangled-name='wid_ngram_order' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_order@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='wid_ngram_lexicon' mangled-name='wid_ngram_lexicon' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_lexicon@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <return type-id='3ef82a77'/>
    </function-decl>
    <function-decl name='wid_ngram_table' mangled-name='wid_ngram_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_table@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/ngram/predict.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1417'/>
    <function-decl name='wid_ngram_predict' mangled-name='wid_ngram_predict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_predict@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='80f4b756' name='beginning'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/ngram/train.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1418'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf35'/>
    <function-decl name='wid_ngram_train' mangled-name='wid_ngram_train' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_train@@WORDIDENT_0'>
      <parameter type-id='1afc5c88' name='corpus'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='2b131cb1' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_ngram_train_files' mangled-name='wid_ngram_train_files' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_ngram_train_files@@WORDIDENT_0'>
      <parameter type-id='13956559' name='paths'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='2b131cb1' name='model'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/simulation/reading/power.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1419'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf36'/>
    <function-decl name='wid_reading_power' mangled-name='wid_reading_power' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_reading_power@@WORDIDENT_0.2'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='8a21b75e' name='acuity'/>
      <parameter type-id='1afc5c88' name='stimuli'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/simulation/reading/power_summary.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e141a'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf37'/>
    <function-decl name='wid_summarise_power' mangled-name='wid_summarise_power' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_summarise_power@@WORDIDENT_0.2'>
      <parameter type-id='4340cde3' name='experiments'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='power'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/simulation/reading/simulate.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e141b'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf38'/>
    <function-decl name='wid_simulate_reading' mangled-name='wid_simulate_reading' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_simulate_reading@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='8a21b75e' name='acuity'/>
      <parameter type-id='1afc5c88' name='text'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='7c655217' name='paths'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/simulation/reading/study.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e141c'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf39'/>
    <function-decl name='wid_study' mangled-name='wid_study' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_study@@WORDIDENT_0'>
      <parameter type-id='1afc5c88' name='corpus'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/simulation/sampling/sampling.c' language='LANG_C11'>
    <typedef-decl name='wid_sampling' type-id='422347f9' id='46a4e2dc'/>
    <qualified-type-def type-id='46a4e2dc' const='yes' id='310c3eec'/>
    <pointer-type-def type-id='310c3eec' size-in-bits='64' id='fc46d1b2'/>
    <pointer-type-def type-id='46a4e2dc' size-in-bits='64' id='e3b73661'/>
    <pointer-type-def type-id='e3b73661' size-in-bits='64' id='c46a7811'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e141d'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf3a'/>
    <function-decl name='wid_sampling_run' mangled-name='wid_sampling_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_sampling_run@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <parameter type-id='4340cde3' name='words'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='c46a7811' name='sampling'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_sampling_free' mangled-name='wid_sampling_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_sampling_free@@WORDIDENT_0'>
      <parameter type-id='e3b73661' name='sampling'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_sampling_table' mangled-name='wid_sampling_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_sampling_table@@WORDIDENT_0'>
      <parameter type-id='fc46d1b2' name='sampling'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='wid_sampling' is-struct='yes' visibility='default' is-declaration-only='yes' id='422347f9'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/simulation/trials/power.c' language='LANG_C11'>
    <typedef-decl name='wid_power' type-id='88490e6d' id='c61e8112'/>
    <pointer-type-def type-id='c61e8112' size-in-bits='64' id='5ac9bf9d'/>
    <pointer-type-def type-id='5ac9bf9d' size-in-bits='64' id='a298cd15'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e141e'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf3b'/>
    <function-decl name='wid_power_run' mangled-name='wid_power_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_power_run@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <parameter type-id='4340cde3' name='design'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='a298cd15' name='power'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_power_free' mangled-name='wid_power_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_power_free@@WORDIDENT_0'>
      <parameter type-id='5ac9bf9d' name='power'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <class-decl name='wid_power' is-struct='yes' visibility='default' is-declaration-only='yes' id='88490e6d'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/simulation/trials/power_tables.c' language='LANG_C11'>
    <qualified-type-def type-id='c61e8112' const='yes' id='e7f552a2'/>
    <pointer-type-def type-id='e7f552a2' size-in-bits='64' id='af30ec18'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e141f'/>
    <function-decl name='wid_power_table' mangled-name='wid_power_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_power_table@@WORDIDENT_0'>
      <parameter type-id='af30ec18' name='power'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/simulation/trials/simulate.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1420'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf3c'/>
    <function-decl name='wid_simulate_trials' mangled-name='wid_simulate_trials' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_simulate_trials@@WORDIDENT_0'>
      <parameter type-id='8a21b75e' name='model'/>
      <parameter type-id='3ef82a77' name='lexicon'/>
      <parameter type-id='4340cde3' name='design'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='trials'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/table/arrow.c' language='LANG_C11'>
    <typedef-decl name='wid_table' type-id='1ee37fb8' id='9300e40b'/>
    <pointer-type-def type-id='70f30c37' size-in-bits='64' id='18988cbf'/>
    <pointer-type-def type-id='07025727' size-in-bits='64' id='a2c1fcbf'/>
    <pointer-type-def type-id='d2141ee9' size-in-bits='64' id='9f930c51'/>
    <qualified-type-def type-id='9300e40b' const='yes' id='6440f45b'/>
    <pointer-type-def type-id='6440f45b' size-in-bits='64' id='4340cde3'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1421'/>
    <function-decl name='wid_table_export_arrow' mangled-name='wid_table_export_arrow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_export_arrow@@WORDIDENT_0.2'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='9f930c51' name='schema'/>
      <parameter type-id='18988cbf' name='array'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_table_export_arrow_stream' mangled-name='wid_table_export_arrow_stream' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_export_arrow_stream@@WORDIDENT_0.2'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='a2c1fcbf' name='stream'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='ArrowSchema' is-struct='yes' visibility='default' is-declaration-only='yes' id='d2141ee9'/>
    <class-decl name='ArrowArray' is-struct='yes' visibility='default' is-declaration-only='yes' id='70f30c37'/>
    <class-decl name='ArrowArrayStream' is-struct='yes' visibility='default' is-declaration-only='yes' id='07025727'/>
    <class-decl name='wid_table' is-struct='yes' visibility='default' is-declaration-only='yes' id='1ee37fb8'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/table/describe.c' language='LANG_C11'>
    <pointer-type-def type-id='9300e40b' size-in-bits='64' id='e574db8e'/>
    <pointer-type-def type-id='e574db8e' size-in-bits='64' id='daf5c32c'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1422'/>
    <function-decl name='wid_options_describe' mangled-name='wid_options_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_options_describe@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='groups'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_calls_options' mangled-name='wid_calls_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_calls_options@@WORDIDENT_0.2'>
      <parameter type-id='80f4b756' name='calls'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_calls_describe' mangled-name='wid_calls_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_calls_describe@@WORDIDENT_0.2'>
      <parameter type-id='80f4b756' name='calls'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_calls_tables' mangled-name='wid_calls_tables' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_calls_tables@@WORDIDENT_0.2'>
      <parameter type-id='80f4b756' name='calls'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/table/getters.c' language='LANG_C11'>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <function-decl name='wid_table_row_count' mangled-name='wid_table_row_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_row_count@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_table_column_count' mangled-name='wid_table_column_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_column_count@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_table_column_name' mangled-name='wid_table_column_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_column_name@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='9da381c4' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wid_table_column_type' mangled-name='wid_table_column_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_column_type@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='9da381c4' name='index'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='wid_table_find_column' mangled-name='wid_table_find_column' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_find_column@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='80f4b756' name='name'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_table_values' mangled-name='wid_table_values' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_values@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='9da381c4' name='index'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='wid_table_validity' mangled-name='wid_table_validity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_validity@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='9da381c4' name='index'/>
      <return type-id='9f7200cf'/>
    </function-decl>
    <function-decl name='wid_table_dictionary_size' mangled-name='wid_table_dictionary_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_dictionary_size@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='9da381c4' name='index'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_table_dictionary_entry' mangled-name='wid_table_dictionary_entry' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_dictionary_entry@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='9da381c4' name='index'/>
      <parameter type-id='9da381c4' name='code'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wid_table_number' mangled-name='wid_table_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_number@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='9da381c4' name='row'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wid_table_text' mangled-name='wid_table_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_text@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='9da381c4' name='row'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wid_table_note_count' mangled-name='wid_table_note_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_note_count@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_table_note' mangled-name='wid_table_note' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_note@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='9da381c4' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wid_table_note_tally' mangled-name='wid_table_note_tally' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_note_tally@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='9da381c4' name='index'/>
      <return type-id='9da381c4'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/table/sheet.c' language='LANG_C11'>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1423'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf3d'/>
    <function-decl name='wid_sheet_load' mangled-name='wid_sheet_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_sheet_load@@WORDIDENT_0'>
      <parameter type-id='13956559' name='paths'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_sheet_parse' mangled-name='wid_sheet_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_sheet_parse@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='bytes'/>
      <parameter type-id='9da381c4' name='size'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/table/table.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1424'/>
    <function-decl name='wid_table_new' mangled-name='wid_table_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_new@@WORDIDENT_0'>
      <parameter type-id='9da381c4' name='rows'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_table_free' mangled-name='wid_table_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_free@@WORDIDENT_0'>
      <parameter type-id='e574db8e' name='table'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_table_add_numbers' mangled-name='wid_table_add_numbers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_add_numbers@@WORDIDENT_0'>
      <parameter type-id='e574db8e' name='table'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='3ff5601b' name='type'/>
      <parameter type-id='eaa32e2f' name='values'/>
      <parameter type-id='9f7200cf' name='valid'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_table_add_text' mangled-name='wid_table_add_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_add_text@@WORDIDENT_0'>
      <parameter type-id='e574db8e' name='table'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='13956559' name='values'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/table/write.c' language='LANG_C11'>
    <typedef-decl name='wid_write_fn' type-id='09fdfd4b' id='82cb0f15'/>
    <pointer-type-def type-id='5919631f' size-in-bits='64' id='09fdfd4b'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1425'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf3e'/>
    <function-decl name='wid_table_write' mangled-name='wid_table_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_write@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='82cb0f15' name='write'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_table_save' mangled-name='wid_table_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_table_save@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/text/layout.c' language='LANG_C11'>
    <typedef-decl name='wid_passage' type-id='75efd864' id='c9d5bb17'/>
    <qualified-type-def type-id='c9d5bb17' const='yes' id='91e165e7'/>
    <pointer-type-def type-id='91e165e7' size-in-bits='64' id='72d341b7'/>
    <function-decl name='wid_passage_shown' mangled-name='wid_passage_shown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_passage_shown@@WORDIDENT_0'>
      <parameter type-id='72d341b7' name='passage'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wid_passage_to_read' mangled-name='wid_passage_to_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_passage_to_read@@WORDIDENT_0'>
      <parameter type-id='72d341b7' name='passage'/>
      <parameter type-id='9da381c4' name='shown'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_passage_to_shown' mangled-name='wid_passage_to_shown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_passage_to_shown@@WORDIDENT_0'>
      <parameter type-id='72d341b7' name='passage'/>
      <parameter type-id='9da381c4' name='read'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <class-decl name='wid_passage' is-struct='yes' visibility='default' is-declaration-only='yes' id='75efd864'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/text/load.c' language='LANG_C11'>
    <typedef-decl name='wid_text' type-id='a441c733' id='d3131942'/>
    <pointer-type-def type-id='d3131942' size-in-bits='64' id='222c7fa3'/>
    <pointer-type-def type-id='222c7fa3' size-in-bits='64' id='550cc4ab'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1426'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf3f'/>
    <function-decl name='wid_text_load' mangled-name='wid_text_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_load@@WORDIDENT_0'>
      <parameter type-id='13956559' name='paths'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='550cc4ab' name='text'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_text_parse' mangled-name='wid_text_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_parse@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='bytes'/>
      <parameter type-id='9da381c4' name='size'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='550cc4ab' name='text'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_text_from_strings' mangled-name='wid_text_from_strings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_from_strings@@WORDIDENT_0'>
      <parameter type-id='13956559' name='passages'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='550cc4ab' name='text'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <class-decl name='wid_text' is-struct='yes' visibility='default' is-declaration-only='yes' id='a441c733'/>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/text/passage.c' language='LANG_C11'>
    <qualified-type-def type-id='d3131942' const='yes' id='ea402672'/>
    <pointer-type-def type-id='ea402672' size-in-bits='64' id='1afc5c88'/>
    <pointer-type-def type-id='c9d5bb17' size-in-bits='64' id='0dc672d2'/>
    <pointer-type-def type-id='0dc672d2' size-in-bits='64' id='a766fc68'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1427'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf40'/>
    <function-decl name='wid_text_passage' mangled-name='wid_text_passage' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_passage@@WORDIDENT_0'>
      <parameter type-id='1afc5c88' name='text'/>
      <parameter type-id='9da381c4' name='index'/>
      <parameter type-id='a766fc68' name='passage'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_passage_new' mangled-name='wid_passage_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_passage_new@@WORDIDENT_0'>
      <parameter type-id='80f4b756' name='shown'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='a766fc68' name='passage'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_passage_free' mangled-name='wid_passage_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_passage_free@@WORDIDENT_0'>
      <parameter type-id='0dc672d2' name='passage'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_passage_word_count' mangled-name='wid_passage_word_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_passage_word_count@@WORDIDENT_0'>
      <parameter type-id='72d341b7' name='passage'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_passage_length' mangled-name='wid_passage_length' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_passage_length@@WORDIDENT_0'>
      <parameter type-id='72d341b7' name='passage'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_passage_word' mangled-name='wid_passage_word' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_passage_word@@WORDIDENT_0'>
      <parameter type-id='72d341b7' name='passage'/>
      <parameter type-id='9da381c4' name='word'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wid_passage_word_start' mangled-name='wid_passage_word_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_passage_word_start@@WORDIDENT_0'>
      <parameter type-id='72d341b7' name='passage'/>
      <parameter type-id='9da381c4' name='word'/>
      <return type-id='9da381c4'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/text/stimuli.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1428'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf41'/>
    <function-decl name='wid_text_from_stimuli' mangled-name='wid_text_from_stimuli' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_from_stimuli@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='table'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='550cc4ab' name='text'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/text/text.c' language='LANG_C11'>
    <function-decl name='wid_text_free' mangled-name='wid_text_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_free@@WORDIDENT_0'>
      <parameter type-id='222c7fa3' name='text'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_text_passage_count' mangled-name='wid_text_passage_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_passage_count@@WORDIDENT_0'>
      <parameter type-id='1afc5c88' name='text'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wid_text_word_count' mangled-name='wid_text_word_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_word_count@@WORDIDENT_0'>
      <parameter type-id='1afc5c88' name='text'/>
      <return type-id='9da381c4'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/text/text_tables.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e1429'/>
    <function-decl name='wid_text_table' mangled-name='wid_text_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_text_table@@WORDIDENT_0'>
      <parameter type-id='1afc5c88' name='text'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/timed/parameter_table.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e142a'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf42'/>
    <function-decl name='wid_calibration_apply' mangled-name='wid_calibration_apply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_calibration_apply@@WORDIDENT_0'>
      <parameter type-id='4340cde3' name='parameters'/>
      <parameter type-id='c0ef6b38' name='options'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/timed/steps.c' language='LANG_C11'>
    <typedef-decl name='wid_noise_fn' type-id='c3c9707f' id='7f8b89ca'/>
    <typedef-decl name='wid_timed' type-id='99e03e93' id='235efb84'/>
    <qualified-type-def type-id='235efb84' const='yes' id='2eea78d4'/>
    <pointer-type-def type-id='2eea78d4' size-in-bits='64' id='d91c77da'/>
    <pointer-type-def type-id='32cf32db' size-in-bits='64' id='c3c9707f'/>
    <pointer-type-def type-id='235efb84' size-in-bits='64' id='fd538523'/>
    <pointer-type-def type-id='fd538523' size-in-bits='64' id='d37a6d2b'/>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e142b'/>
    <class-decl name='wid_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9f7cf43'/>
    <function-decl name='wid_timed_new' mangled-name='wid_timed_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_timed_new@@WORDIDENT_0'>
      <parameter type-id='21d76364' name='model'/>
      <parameter type-id='8a21b75e' name='acuity'/>
      <parameter type-id='7f8b89ca' name='noise'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <parameter type-id='c96e31c9' name='options'/>
      <parameter type-id='d37a6d2b' name='reader'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_timed_free' mangled-name='wid_timed_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_timed_free@@WORDIDENT_0'>
      <parameter type-id='fd538523' name='reader'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wid_timed_begin' mangled-name='wid_timed_begin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_timed_begin@@WORDIDENT_0'>
      <parameter type-id='fd538523' name='reader'/>
      <parameter type-id='72d341b7' name='passage'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_timed_preview' mangled-name='wid_timed_preview' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_timed_preview@@WORDIDENT_0'>
      <parameter type-id='fd538523' name='reader'/>
      <parameter type-id='9da381c4' name='word'/>
      <parameter type-id='72d341b7' name='preview'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_timed_fixate' mangled-name='wid_timed_fixate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_timed_fixate@@WORDIDENT_0'>
      <parameter type-id='fd538523' name='reader'/>
      <parameter type-id='9da381c4' name='position'/>
      <parameter type-id='7408d286' name='duration'/>
      <parameter type-id='cb785ebf' name='target'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_timed_look' mangled-name='wid_timed_look' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_timed_look@@WORDIDENT_0'>
      <parameter type-id='fd538523' name='reader'/>
      <parameter type-id='9da381c4' name='position'/>
      <parameter type-id='a0eb0f08' name='duration'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
    <function-decl name='wid_timed_finished' mangled-name='wid_timed_finished' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_timed_finished@@WORDIDENT_0'>
      <parameter type-id='d91c77da' name='reader'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <class-decl name='wid_timed' is-struct='yes' visibility='default' is-declaration-only='yes' id='99e03e93'/>
    <function-type size-in-bits='64' id='32cf32db'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../lib/timed/tables.c' language='LANG_C11'>
    <class-decl name='wid_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='af1e142c'/>
    <function-decl name='wid_timed_table' mangled-name='wid_timed_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wid_timed_table@@WORDIDENT_0'>
      <parameter type-id='fd538523' name='reader'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='daf5c32c' name='table'/>
      <parameter type-id='5444bd7e' name='error'/>
      <return type-id='0ec3f213'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
