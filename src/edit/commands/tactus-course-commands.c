/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include "edit/taiko/tactus-course-edit.h"

static gboolean
add (const TactusCall *call, TactusCourse course, GError **error)
{
  guint chart;
  TactusSong *song = tactus_course_add (call->state->song, call->state->chart, course, 0,
                                        call->data, &chart, error);

  return tactus_call_apply_rearranged (call, song, chart);
}

static gboolean
add_named (const TactusCall *call, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (call->text));

  for (guint course = 0; course < TACTUS_N_COURSES; course++)
    if (g_ascii_strcasecmp (name, tactus_course_names[course]) == 0)
      return add (call, course, error);

  return tactus_fail (error, TACTUS_ERROR_INVALID,
                      _ ("A course is Easy, Normal, Hard, Oni, Edit, Tower or Dan"));
}

/* Authors mostly work down from Oni. */
static gboolean
add_next (const TactusCall *call, GError **error)
{
  static const TactusCourse order[] = { TACTUS_COURSE_ONI, TACTUS_COURSE_HARD, TACTUS_COURSE_NORMAL,
                                        TACTUS_COURSE_EASY, TACTUS_COURSE_EDIT };
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS (order) && tactus_song_has_course (call->state->song, order[i], 0))
    i++;

  return add (call, order[i], error);
}

static gboolean
add_sides (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  TactusCourse course = tactus_song_get_course (state->song, state->chart);
  g_autoptr (TactusSong) song = tactus_song_ref (state->song);
  guint shown = 0;

  for (guint player = 1; player <= 2; player++)
    if (!tactus_song_has_course (song, course, player))
      {
        g_autoptr (TactusSong) before = g_steal_pointer (&song);
        guint chart;

        song = tactus_course_add (before, state->chart, course, player, TACTUS_CONTENTS_ALL, &chart,
                                  error);
        if (song == NULL)
          return FALSE;

        shown = shown != 0 ? shown : chart;
      }

  if (shown == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("This course has P1 and P2 already"));

  tactus_editor_apply_rearranged (call->editor, call->title, song, shown);
  return TRUE;
}

static gboolean
delete_course (const TactusCall *call, GError **error)
{
  return tactus_call_apply_rearranged (
      call, tactus_course_delete (call->state->song, call->state->chart, error),
      call->state->chart);
}

const TactusCommand tactus_course_commands[] = {
  { "add-course", N_ ("Add Empty Course"), TAIKO, add_named, TACTUS_CONTENTS_NONE,
    .example = "Easy" },
  { "add-timed-course", N_ ("Add Course with This Timing"), TAIKO, add_named,
    TACTUS_CONTENTS_TIMING, .example = "Normal" },
  { "add-next-course", N_ ("Add Next Course"), TAIKO, add_next, TACTUS_CONTENTS_TIMING,
    "<Control>t" },
  { "duplicate-course", N_ ("Duplicate Course"), TAIKO, add_named, TACTUS_CONTENTS_ALL,
    .example = "Edit" },
  { "add-sides", N_ ("Add P1 and P2"), TAIKO | SWEEPS, add_sides },
  { "delete-course", N_ ("Delete Course"), TAIKO, delete_course },
  { NULL },
};
