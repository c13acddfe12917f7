import manifest from "../../package.json" with { type: "json" };

export const VERSION: string = manifest.version;

/** How classheat signs what it writes, so that it can know its own files again. */
export const PRODUCT = "classheat";

/** The first header of every table that classheat writes ends like this, as in `student_key`. */
export const OWN_HEADER =
  /^(student|quiz|material|group|type|when|course|week|event|meeting|teacher|recording|fold)_key$/;

const COLUMNS = `
  first_opened_after is_term last_opened_before whole_term
  absences active active_days active_days_in_last_28 ahead all_clicks behind betweenness change clicks
  clicks_deviation distinct_materials email events first_name following groups in_degree in_strength last_contact
  last_seen material maximum mean_clicks mean_if_not_opened mean_if_opened mean_pages_ahead mean_percent mean_score
  message minutes_after_class moodle_id name near_boundary never_qi_and_term_qiii opened out_degree out_strength p
  p_clicks p_joint p_score quadrant quiz r rank reach reach_before_quiz reasons risk role score_deviation
  sd_clicks sd_score self_paced skipped_by_most staff stage start status stayed_behind student students subject t2_clicks
  t2_joint t2_score time total type unusual_for warning_signs when window_end window_start
  assessment assignment assignment_score due due_inferred handed_in last_attended more_time own_deadline
  adviser course_status courses_listed is_excused listed log_to newly_listed
  question question_name started state times_absent times_excused times_late times_present`;

/** The fixed headers of the tables that classheat writes. None of them ever holds a teacher's marks. */
export const OWN_COLUMNS = new RegExp(`^(\\w+_key|cluster_\\w+|qi{1,3}|qiv|${COLUMNS.trim().split(/\s+/).join("|")})$`);
