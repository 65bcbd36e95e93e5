/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/keys/tactus-note-members.h"
#include "edit/keys/tactus-shown-lanes.h"
#include "edit/keys/tactus-step-input.h"
#include "edit/tactus-clipboard.h"
#include "edit/tactus-command.h"
#include "edit/tactus-editor-notes.h"
#include "play/tactus-lane-keys.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-script.h"

/* Notes are written as sound, x, "@" and y, then perhaps "+" and l, then other members in braces.
 */
static TactusSong *
read_notes (const char *mode, const char *notes)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("([abc])(\\d+)@(\\d+)(?:\\+(\\d+))?(?:\\{(.*?)\\})?", 0, 0, NULL);
  g_autoptr (GString) channels = g_string_new (NULL);

  for (const char *sound = "abc"; *sound != '\0'; sound++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      const char *comma = "";

      g_string_append_printf (channels, "%s{'name':'%c','notes':[", *sound != 'a' ? "," : "",
                              *sound);
      for (g_regex_match (regex, notes, 0, &match); g_match_info_matches (match);
           g_match_info_next (match, NULL))
        {
          g_auto (GStrv) parts = g_match_info_fetch_all (match);
          guint n_parts = g_strv_length (parts);

          if (*parts[1] != *sound)
            continue;

          g_string_append_printf (channels, "%s{'c':false,'x':%s,'y':%s,'l':%s%s%s}", comma,
                                  parts[2], parts[3],
                                  n_parts > 4 && *parts[4] != '\0' ? parts[4] : "0",
                                  n_parts > 5 ? "," : "", n_parts > 5 ? parts[5] : "");
          comma = ",";
        }
      g_string_append (channels, "]}");
    }

  return tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'mode_hint':'%s','init_bpm':120},'sound_channels':[%s]}", mode,
      channels->str);
}

static TactusEditor *
play (const char *mode, const char *notes, const char *script)
{
  g_autoptr (TactusSong) song = read_notes (mode, notes);

  return tactus_test_play (song, script);
}

static void
assert_saves_as (TactusEditor *editor, const char *notes)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autoptr (TactusSong) song =
      read_notes (tactus_song_get_text (state->song, 0, "mode_hint"), notes);
  g_autofree char *expected = tactus_test_bmson_save (song);
  g_autofree char *saved = tactus_test_bmson_save (state->song);

  g_assert_cmpstr (saved, ==, expected);
}

static const TactusTestCase cases[] = {
  { "taps-become-holds", "a11@0 a12@0+480 b0@0", "select-all toggle-hold",
    "a11@0+240 a12@0+480 b0@0" },
  { "holds-become-taps", "a11@0+240 a12@0+480", "select-all toggle-hold", "a11@0 a12@0" },
  { "hold-covers-no-note", "a11@0 a11@240", "select-all !toggle-hold !lengthen", "a11@0 a11@240" },
  { "background-is-not-held", "a0@0", "select-all !toggle-hold lengthen", "a0@0" },
  { "mirror", "a1@0 a11@0 a12@240 a13@480 a24@0", "select-all mirror",
    "a1@0 a15@0 a14@240 a13@480 a22@0" },
  { "mirror-needs-keys", "a1@0 a13@0", "select-all !mirror", "a1@0 a13@0" },
  { "swap-keeps-to-the-mode", "a1@0 a10@0 b12@0 b25@0 c20@240", "select-all swap-sides",
    "a2@0 a10@0 b22@0 b15@0 c10@240" },
  { "to-background", "a11@0+240{'x_vel':9} b11@0+240", "select-all send-to-background",
    "a0@0{'x_vel':9} b0@0" },
  { "background-sounds-once", "a0@0 a1@0 a11@0{'c':true}",
    "toggle-classic select-all send-to-background", "a0@0" },
  { "to-free-lanes", "a0@0 b0@0 c11@0+480 a31@240",
    "lane-right select-all bring-to-lanes !bring-to-lanes", "a12@0 b13@0 c11@0+480 a12@240" },
  { "to-a-lane", "a11@0 a0@240", "select-all move-to-lane=tt2 !move-to-lane=E1", "a2@0 a2@240" },
  { "to-a-lane-makes-layers", "a11@0 b12@0", "select-all move-to-lane=PD", "a10@0 b10@0" },
  { "to-bg", "a11@0", "select-all move-to-lane=bg", "a0@0" },
  { "off-mode-notes-stay", "a31@0+240 a77@0", "put-note", "a1@0 a31@0+240 a77@0" },
  { "off-mode-notes-move", "a31@0", "select-all move-later move-left", "a2@240" },
  { "layers-are-as-long", "b11@0+480 b0@0", "select-all add-layer !add-layer add-sound-layer=c",
    "a11@0+480 b11@0+480 c11@0+480 b0@0" },
  { "layers-go-together", "a1@0 b1@0 c11@0", "delete", "c11@0" },
  { "one-layer-resizes-all", "b1@0+240", "extend-forward put-note lengthen", "a1@0+480 b1@0+480" },
  { "one-layer-sets-all-lengths", "b1@0+240", "extend-forward put-note set-length=3",
    "a1@0+720 b1@0+720" },
  { "unequal-layers-are-refused", "b1@0", "extend-forward !put-note", "b1@0" },
  { "sound", "a11@0{'x_pan':1} b0@0", "select-all set-sound=C !set-sound=d !set-sound=#4",
    "c11@0{'x_pan':1} c0@0" },
  { "sound-by-number", "a11@0", "select-all set-sound=#2", "b11@0" },
  { "current-sound", "c11@0", "select-all use-sound", "a11@0" },
  { "layers-keep-their-sounds", "a11@0 b11@0", "select-all !set-sound=c", "a11@0 b11@0" },
  { "continues", "a11@0{'c':true} a11@240{'c':'yes'}", "toggle-classic select-all toggle-continues",
    "a11@0{'c':true} a11@240{'c':true}" },
  { "restarts", "a11@0{'c':true}", "toggle-classic select-all toggle-continues", "a11@0" },
  { "classic-keeps-the-sound", "a11@0{'c':true}",
    "select-all !toggle-continues !set-velocity=1 !set-pan=1 !set-sound=b !add-sound-layer=b",
    "a11@0{'c':true}" },
  { "members", "a11@0{'up':true}",
    "select-all set-velocity=0 set-pan=127 !set-pan=128 !set-velocity=1.5",
    "a11@0{'up':true,'x_vel':0,'x_pan':127}" },
  { "usual-values-are-omitted", "a11@0+240{'x_vel':1,'x_pan':2,'x_kind':3}",
    "select-all set-velocity=127 set-pan= set-hold-kind=0", "a11@0+240" },
  { "mistyped-members-stay", "a11@0{'x_vel':'9','x_pan':[],'c':1}", "select-all set-pan=3 mirror",
    "a15@0{'x_vel':'9','x_pan':3,'c':1}" },
  { "only-holds-have-kinds", "a11@0+240 a12@0", "select-all set-hold-kind=5 next-hold-kind",
    "a11@0+240{'x_kind':6} a12@0" },
  { "kinds-go-round", "a11@0+240{'x_kind':12}",
    "select-all next-hold-kind toggle-hold !next-hold-kind", "a11@0" },
};

static void
test_command (gconstpointer data)
{
  const TactusTestCase *edit = data;
  g_autoptr (TactusEditor) editor = play ("ez2-10k", edit->before, edit->script);

  assert_saves_as (editor, edit->after);
}

static void
test_mirror_and_swap (void)
{
  /* Each lane, its mirror image and its twin. */
  static const int rows[][3] = {
    { 0, 0, 0 },    { 1, 1, 2 },    { 2, 2, 1 },    { 10, 10, 20 }, { 20, 20, 10 },
    { 11, 15, 21 }, { 12, 14, 22 }, { 13, 13, 23 }, { 14, 12, 24 }, { 15, 11, 25 },
    { 21, 25, 11 }, { 22, 24, 12 }, { 23, 23, 13 }, { 24, 22, 14 }, { 25, 21, 15 },
    { 31, 31, 33 }, { 32, 32, 34 }, { 33, 33, 31 }, { 34, 34, 32 }, { 16, 16, 16 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_assert_cmpint (tactus_lane_mirror (rows[i][0]), ==, rows[i][1]);
      g_assert_cmpint (tactus_lane_swap_side (rows[i][0]), ==, rows[i][2]);
    }
}

static void
test_colors (void)
{
  static const struct
  {
    guint32 color;
    int lanes[7];
  } rows[] = {
    { 0xf2f2ff, { 11, 13, 15, 21, 23, 25 } },
    { 0x4d9eff, { 12, 14, 22, 24 } },
    { 0xed2e2e, { 1, 2 } },
    { 0xffd11f, { 10, 20 } },
    { 0xff5a9e, { 31, 32, 33, 34 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    for (const int *x = rows[i].lanes; *x != 0; x++)
      g_assert_cmphex (tactus_lane_looks[tactus_lane_get_kind (*x)].color, ==, rows[i].color);
}

static void
assert_shown (TactusEditor *editor, const char *expected)
{
  const GArray *lanes = tactus_editor_get_state (editor)->lanes;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i <= lanes->len; i++)
    {
      g_autofree char *name = tactus_shown_lanes_dup_name (lanes, i);

      g_string_append_printf (names, "%s%s", i > 0 ? " " : "", name);
    }

  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_2p_view (void)
{
  g_autoptr (TactusEditor) editor = play ("ez2-7k", "a11@0 a99@240 a21@240", "select-none");

  assert_shown (editor, "TT 1 2 3 4 5 PD 6 7 x21 x99 BG");
  tactus_editor_set_2p_view (editor, TRUE);
  assert_shown (editor, "7 6 PD 5 4 3 2 1 TT x21 x99 BG");
  g_assert_cmpuint (tactus_editor_get_history (editor)->n_done, ==, 0);

  tactus_command_run (tactus_command_find ("lane-left"), editor, NULL, NULL);
  tactus_command_run (tactus_command_find ("select-at-cursor"), editor, NULL, NULL);
  tactus_command_run (tactus_command_find ("move-left"), editor, NULL, NULL);
  assert_saves_as (editor, "a12@0 a99@240 a21@240");
}

static void
test_unknown_mode (void)
{
  g_autoptr (TactusEditor) editor = play ("popn-9k", "a1@0 a2@240 a9@480", "select-all mirror");

  assert_saves_as (editor, "a9@0 a8@240 a1@480");
}

static void
test_paste_across_modes (void)
{
  g_autoptr (TactusEditor) source = play ("ez2-14k", "a11@0+240{'x_kind':2} b33@240", "select-all");
  g_autofree char *text = tactus_editor_copy (source, NULL);
  g_autoptr (TactusSong) song =
      tactus_test_bmson_read ("{'version':'1.0.0','info':{'mode_hint':'ez2-5k-only','init_bpm':120,"
                              "'resolution':48},'sound_channels':[{'name':'b','notes':[]}]}");
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  g_autofree char *saved = NULL;

  g_assert_true (tactus_editor_paste (editor, "Paste", text, TACTUS_POSITION (0, 0, 1), NULL));
  saved = tactus_test_bmson_save (tactus_editor_get_state (editor)->song);
  g_assert_nonnull (strstr (saved,
                            "[{'name':'b','notes':[{'c':false,'l':0,'x':33,'y':48}]},"
                            "{'name':'a','notes':[{'c':false,'l':48,'x':11,'x_kind':2,'y':0}]}]"));
  assert_shown (editor, "1 2 3 4 5 x33 BG");
}

static void
test_step_chords (void)
{
  g_autoptr (TactusEditor) editor = play ("ez2-5k", "b13@240 c13@240", "select-none");
  g_autoptr (TactusStepInput) input = tactus_step_input_new (editor);

  g_assert_true (tactus_step_input_press (input, 11, NULL));
  g_assert_true (tactus_step_input_press (input, 12, NULL));
  tactus_step_input_release (input, 11);
  g_assert_true (tactus_step_input_press (input, 12, NULL));
  g_assert_true (tactus_step_input_press (input, 1, NULL));
  tactus_step_input_release (input, 1);
  tactus_step_input_release (input, 12);
  g_assert_cmpuint (tactus_editor_get_history (editor)->n_done, ==, 1);
  g_assert_cmpuint (tactus_editor_get_state (editor)->selection->len, ==, 3);

  g_assert_true (tactus_step_input_press (input, 13, NULL));
  g_assert_true (tactus_step_input_press (input, 14, NULL));
  tactus_step_input_release_all (input);
  assert_saves_as (editor, "a1@0 a11@0 a12@0 a14@240");

  tactus_step_input_play (input, 14, 0.45);
  tactus_step_input_play (input, 15, 1.1);
  assert_saves_as (editor, "a1@0 a11@0 a12@0 a14@240 a15@480");
}

static void
test_step_holds (void)
{
  g_autoptr (TactusEditor) editor = play ("ez2-5k", "b11@720+480", "select-none");
  g_autoptr (TactusStepInput) input = tactus_step_input_new (editor);

  g_assert_true (tactus_step_input_press (input, 11, NULL));
  g_assert_true (tactus_step_input_press (input, 12, NULL));
  g_assert_true (tactus_step_input_stretch (input, -1, NULL));
  g_assert_true (tactus_step_input_stretch (input, 1, NULL));
  tactus_step_input_release (input, 12);
  g_assert_true (tactus_step_input_stretch (input, 1, NULL));
  g_assert_false (tactus_step_input_stretch (input, 1, NULL));
  g_assert_true (tactus_step_input_press (input, 13, NULL));
  tactus_step_input_release_all (input);
  assert_saves_as (editor, "a11@0+480 a12@0+240 a13@480 b11@720+480");

  tactus_editor_set_cursor (editor, TACTUS_POSITION (1, 0, 1));
  g_assert_false (tactus_step_input_press (input, 11, NULL));
  g_assert_false (tactus_editor_is_in_gesture (editor));
  tactus_editor_undo (editor);
  assert_saves_as (editor, "b11@720+480");
}

static void
test_lane_keys (void)
{
  const TactusMode *widest = tactus_mode_find ("ez2-andromeda");
  g_autoptr (GVariant) swapped = g_variant_ref_sink (tactus_lane_keys_change (NULL, 11, "x"));
  g_autoptr (GVariant) restored = g_variant_ref_sink (tactus_lane_keys_change (swapped, 11, "z"));

  for (guint i = 0; i < TACTUS_N_LANE_KEYS; i++)
    {
      g_assert_cmpint (tactus_lane_keys[i].x, ==, widest->lanes[i]);
      for (guint j = 0; j < i; j++)
        g_assert_cmpstr (tactus_lane_keys[i].key, !=, tactus_lane_keys[j].key);
    }

  g_assert_cmpstr (tactus_lane_keys_get (swapped, 11), ==, "x");
  g_assert_cmpstr (tactus_lane_keys_get (swapped, 13), ==, "z");
  g_assert_cmpuint (g_variant_n_children (restored), ==, 0);
  g_assert_cmpstr (tactus_lane_keys_get_for_column (swapped, tactus_mode_find ("ez2-5k-only"), 0),
                   ==, "x");
  g_assert_null (tactus_lane_keys_get_for_column (NULL, tactus_mode_find ("ez2-5k-only"), 5));
}

static void
test_hold_kinds (void)
{
  static const char *const meanings[] = { "1/4",      "1/2",      "1/8",      "1/16", "past",
                                          "past",     "KOOL",     "Only",     "Only", "Not even",
                                          "Not even", "Not even", "Not even", "1/4" };

  for (int kind = 0; kind <= TACTUS_N_HOLD_KINDS; kind++)
    {
      g_autofree char *label = tactus_hold_kind_dup_label (kind);

      g_assert_nonnull (strstr (label, meanings[kind]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tactus_test_add_cases ("/key-notes/command/", cases, G_N_ELEMENTS (cases), test_command);
  g_test_add_func ("/key-notes/every-lane-mirrors-and-swaps", test_mirror_and_swap);
  g_test_add_func ("/key-notes/every-lane-has-its-colour", test_colors);
  g_test_add_func ("/key-notes/arrows-follow-the-2p-view", test_2p_view);
  g_test_add_func ("/key-notes/unknown-mode-mirrors-its-row", test_unknown_mode);
  g_test_add_func ("/key-notes/paste-across-modes", test_paste_across_modes);
  g_test_add_func ("/key-notes/step-input/chord-is-one-row-and-step", test_step_chords);
  g_test_add_func ("/key-notes/step-input/held-keys-make-holds", test_step_holds);
  g_test_add_func ("/key-notes/lane-keys-stay-distinct", test_lane_keys);
  g_test_add_func ("/key-notes/hold-kinds-have-meanings", test_hold_kinds);

  return g_test_run ();
}
