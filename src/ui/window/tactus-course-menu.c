/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-course-menu.h"

#include <glib/gi18n.h>

#include "edit/taiko/tactus-course-edit.h"
#include "model/tactus-course-title.h"
#include "ui/tactus-menu.h"

static void
append_free_courses (GMenu *menu, const TactusSong *song, const char *label, const char *action)
{
  g_autoptr (GMenu) courses = g_menu_new ();

  for (guint course = 0; course < TACTUS_N_COURSES; course++)
    if (!tactus_song_has_course (song, course, 0))
      tactus_menu_append_text (courses, tactus_course_get_title (course), action,
                               g_variant_new_string (tactus_course_names[course]));

  if (g_menu_model_get_n_items (G_MENU_MODEL (courses)) > 0)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (courses));
}

static void
append_others (GMenu *menu, const TactusEditorState *state)
{
  g_autoptr (GMenu) others = g_menu_new ();

  tactus_menu_append_text (others, _ ("None"), "win.compare", g_variant_new_int32 (-1));

  for (guint i = 0; i < state->song->charts->len; i++)
    {
      g_autofree char *name = tactus_song_describe_chart (state->song, i);

      if (i != state->chart)
        tactus_menu_append_text (others, name, "win.compare", g_variant_new_int32 ((int) i));
    }

  g_menu_append_submenu (menu, _ ("Show _Beside This"), G_MENU_MODEL (others));
}

GMenuModel *
tactus_course_menu_new (const TactusEditorState *state)
{
  TactusCourse course = tactus_song_get_course (state->song, state->chart);
  GMenu *menu = g_menu_new ();

  if (state->song->charts->len > 1)
    append_others (menu, state);

  append_free_courses (menu, state->song, _ ("Add _Empty Course"), "win.add-course");
  append_free_courses (menu, state->song, _ ("Add with This _Timing"), "win.add-timed-course");
  append_free_courses (menu, state->song, _ ("D_uplicate As"), "win.duplicate-course");

  if (!tactus_song_has_course (state->song, course, 1)
      || !tactus_song_has_course (state->song, course, 2))
    g_menu_append (menu, _ ("Add _P1 and P2"), "win.add-sides");
  if (state->song->charts->len > 1)
    g_menu_append (menu, _ ("_Delete This Course"), "win.delete-course");

  return G_MENU_MODEL (menu);
}

static void
compare_cb (GSimpleAction *action, GVariant *value, gpointer workspace)
{
  tactus_workspace_compare (workspace, g_variant_get_int32 (value));
}

static void
workspace_changed_cb (GSimpleAction *compare, guint what, TactusWorkspace *workspace)
{
  if (what & (TACTUS_CHANGE_CHART | TACTUS_CHANGE_TOOLS))
    g_simple_action_set_state (compare,
                               g_variant_new_int32 (tactus_workspace_get_compared (workspace)));
}

void
tactus_course_actions_add (GActionMap *window, TactusWorkspace *workspace)
{
  g_action_map_add_action_entries (
      window, &(GActionEntry){ "compare", NULL, "i", "-1", compare_cb }, 1, workspace);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (workspace_changed_cb),
                           g_action_map_lookup_action (window, "compare"), G_CONNECT_SWAPPED);
}
