/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-dan-panel.h"

#include <glib/gi18n.h>

#include "edit/taiko/tactus-dan-edit.h"
#include "formats/tja/tactus-tja-line.h"
#include "ui/panels/tactus-exam-row.h"
#include "ui/tactus-application.h"
#include "ui/tactus-widgets.h"
#include "ui/window/tactus-song-view.h"

#define MOST_SONGS 100
#define USUAL_EXAM "jb,10,5,l"

/* What a row edits: one of a song's fields, or past those, one of its exams. */
typedef struct
{
  GtkWidget *row;
  guint song;
  guint item;
} Entry;

struct _TactusDanPanel
{
  TactusPanel parent_instance;

  GtkListBox *songs;
  GArray *entries;
  char *outline; /* of the songs and exams that the rows were made for */
  GtkWidget *being_typed;
  guint open_song;
};

G_DEFINE_FINAL_TYPE (TactusDanPanel, tactus_dan_panel, TACTUS_TYPE_PANEL)

static const char *const field_titles[TACTUS_N_DAN_FIELDS] = {
  N_ ("Title"),      N_ ("Subtitle"),      N_ ("Genre"),
  N_ ("Audio File"), N_ ("Points a Note"), N_ ("Points a Combo Step"),
};

static const TactusTimeMap *
get_map (gpointer self)
{
  return tactus_panel_get_state (self)->map;
}

static const TactusDanSong *
get_song (gpointer self, guint song)
{
  return &g_array_index (get_map (self)->dan_songs, TactusDanSong, song);
}

static guint
count_songs (gpointer self)
{
  return MIN (get_map (self)->dan_songs->len, MOST_SONGS);
}

/* @error is set if the draft was refused already. */
static void
apply (gpointer self, const char *title, TactusDraft *draft, GError **error)
{
  if (*error != NULL
      || !tactus_editor_apply_draft (tactus_panel_get_editor (self), title, draft, NULL, error))
    {
      tactus_workspace_say (tactus_panel_get_workspace (self), (*error)->message);
      tactus_workspace_announce (tactus_panel_get_workspace (self), TACTUS_CHANGE_TOOLS);
    }
}

static void
commit_entry (TactusDanPanel *self, Entry entry)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (get_map (self));
  g_autoptr (GError) error = NULL;
  g_autofree char *exam =
      TACTUS_IS_EXAM_ROW (entry.row) ? tactus_exam_row_read (TACTUS_EXAM_ROW (entry.row)) : NULL;

  if (exam != NULL)
    tactus_dan_set_exam (draft, entry.song, entry.item - TACTUS_N_DAN_FIELDS, exam, &error);
  else
    tactus_dan_set_field (draft, entry.song, entry.item,
                          gtk_editable_get_text (GTK_EDITABLE (entry.row)), &error);

  apply (self, _ ("Edit Dan Song"), draft, &error);
}

static char *
dup_outline (TactusDanPanel *self)
{
  GString *outline = g_string_new (NULL);

  g_string_printf (outline, "%u", tactus_panel_get_state (self)->chart);

  for (guint song = 0; song < count_songs (self); song++)
    {
      g_autoptr (GArray) exams = tactus_dan_list_exams (get_map (self), song);

      g_string_append_c (outline, ';');
      for (guint i = 0; i < exams->len; i++)
        g_string_append_printf (outline, "%u", g_array_index (exams, TactusDanExam, i).number);
    }

  return g_string_free (outline, FALSE);
}

/* The rows may be those of a chart that a reload has just changed. */
static void
commit_cb (TactusDanPanel *self)
{
  GtkWidget *row = g_steal_pointer (&self->being_typed);
  g_autofree char *outline = row != NULL ? dup_outline (self) : NULL;

  if (g_strcmp0 (outline, self->outline) != 0)
    return;

  for (guint i = 0; row != NULL && i < self->entries->len; i++)
    if (g_array_index (self->entries, Entry, i).row == row)
      commit_entry (self, g_array_index (self->entries, Entry, i));
}

static void
changed_cb (TactusDanPanel *self, GtkWidget *row)
{
  if (!tactus_panel_is_updating (self))
    self->being_typed = row;
}

static void
chosen_cb (TactusDanPanel *self, GtkWidget *row)
{
  if (tactus_panel_is_updating (self))
    return;

  self->being_typed = row;
  commit_cb (self);
}

static gboolean
cancel_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  TACTUS_DAN_PANEL (widget)->being_typed = NULL;
  tactus_workspace_announce (tactus_panel_get_workspace (widget), TACTUS_CHANGE_TOOLS);
  tactus_song_view_return_focus (widget);

  return GDK_EVENT_STOP;
}

static guint
count_exams (gpointer self, guint song)
{
  g_autoptr (GArray) exams = tactus_dan_list_exams (get_map (self), song);

  return exams->len;
}

/* The target of each is a song and one of its exams. */
static void
action_cb (GtkWidget *widget, const char *name, GVariant *target)
{
  g_autoptr (TactusDraft) draft = NULL;
  g_autoptr (GError) error = NULL;
  guint song, exam;

  tactus_song_view_return_focus (widget);
  g_variant_get (target, "(uu)", &song, &exam);
  if (song >= count_songs (widget)
      || (g_str_equal (name, "dan.remove-exam") && exam >= count_exams (widget, song)))
    return;

  draft = tactus_draft_new (get_map (widget));

  if (g_str_equal (name, "dan.remove-song"))
    {
      tactus_dan_remove_song (draft, song);
      apply (widget, _ ("Remove Dan Song"), draft, &error);
    }
  else if (g_str_equal (name, "dan.add-exam"))
    {
      tactus_dan_add_exam (draft, song, USUAL_EXAM, &error);
      apply (widget, _ ("Add Exam to Dan Song"), draft, &error);
    }
  else if (g_str_equal (name, "dan.remove-exam"))
    {
      tactus_dan_remove_exam (draft, song, exam);
      apply (widget, _ ("Remove Exam"), draft, &error);
    }
  else
    tactus_editor_set_cursor (tactus_panel_get_editor (widget), get_song (widget, song)->position);

  if (g_str_equal (name, "dan.choose-audio"))
    gtk_widget_activate_action (widget, "win.choose-dan-audio", NULL);
}

static GtkWidget *
new_button (const char *icon, const char *tooltip, const char *action, guint song, guint exam)
{
  return g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip, "has-frame",
                       FALSE, "valign", GTK_ALIGN_CENTER, "action-target",
                       g_variant_new ("(uu)", song, exam), "action-name", action, NULL);
}

static void
add_entry (TactusDanPanel *self, AdwExpanderRow *parent, GtkWidget *row, guint song, guint item)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (row, "changed", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (row, "entry-activated", G_CALLBACK (tactus_song_view_return_focus),
                            self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit_cb), self);
  gtk_widget_add_controller (row, focus);
  adw_expander_row_add_row (parent, row);
  g_array_append_vals (self->entries, &(Entry){ row, song, item }, 1);
}

static void
add_exams (TactusDanPanel *self, AdwExpanderRow *parent, guint song)
{
  g_autoptr (GArray) exams = tactus_dan_list_exams (get_map (self), song);

  for (guint i = 0; i < exams->len; i++)
    {
      g_autofree char *title =
          g_strdup_printf (_ ("Exam %u"), g_array_index (exams, TactusDanExam, i).number);
      GtkWidget *row =
          tactus_exam_row_new (title, new_button ("list-remove-symbolic", _ ("Remove Exam"),
                                                  "dan.remove-exam", song, i));

      g_signal_connect_swapped (row, "chosen", G_CALLBACK (chosen_cb), self);
      add_entry (self, parent, row, song, TACTUS_N_DAN_FIELDS + i);
    }
}

static GtkWidget *
new_action_row (const char *title, const char *subtitle, const char *action, guint song)
{
  return g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "activatable",
                       TRUE, "action-target", g_variant_new ("(uu)", song, 0), "action-name",
                       action, NULL);
}

static void
expanded_cb (AdwExpanderRow *row, GParamSpec *pspec, TactusDanPanel *self)
{
  if (adw_expander_row_get_expanded (row))
    self->open_song = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
}

static void
add_song (TactusDanPanel *self, guint song)
{
  AdwExpanderRow *row =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "expanded", song == self->open_song, NULL);

  adw_expander_row_add_action (
      row, new_button ("find-location-symbolic", _ ("Go to This Song"), "dan.go-to", song, 0));

  for (guint field = 0; field < TACTUS_N_DAN_FIELDS; field++)
    {
      GtkWidget *entry = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ (field_titles[field]), NULL);

      add_entry (self, row, entry, song, field);
      if (field == TACTUS_DAN_WAVE)
        adw_entry_row_add_suffix (
            ADW_ENTRY_ROW (entry),
            new_button ("document-open-symbolic", _ ("Choose Audio"), "dan.choose-audio", song, 0));
    }

  add_exams (self, row, song);
  adw_expander_row_add_row (
      row, new_action_row (_ ("Add Exam"), _ ("For this song alone"), "dan.add-exam", song));
  adw_expander_row_add_row (
      row, new_action_row (_ ("Remove Song"), _ ("Its measures stay"), "dan.remove-song", song));
  g_signal_connect (row, "notify::expanded", G_CALLBACK (expanded_cb), self);
  gtk_list_box_append (self->songs, GTK_WIDGET (row));
}

static void
make_rows (TactusDanPanel *self)
{
  self->being_typed = NULL;
  g_array_set_size (self->entries, 0);
  tactus_list_box_truncate (self->songs, 0);

  for (guint song = 0; song < count_songs (self); song++)
    add_song (self, song);

  gtk_widget_set_visible (GTK_WIDGET (self->songs), count_songs (self) > 0);
}

static char *
dup_text (TactusDanPanel *self, const Entry *entry)
{
  g_autoptr (GArray) exams = NULL;

  if (entry->item < TACTUS_N_DAN_FIELDS)
    return tactus_tja_next_song_dup (get_song (self, entry->song)->event, entry->item);

  exams = tactus_dan_list_exams (get_map (self), entry->song);

  return tactus_tja_event_dup_value (
      g_array_index (exams, TactusDanExam, entry->item - TACTUS_N_DAN_FIELDS).event);
}

static void
show_entry (TactusDanPanel *self, const Entry *entry)
{
  g_autofree char *text = dup_text (self, entry);
  g_autofree char *heading = NULL;

  if (entry->row == self->being_typed)
    return;

  if (TACTUS_IS_EXAM_ROW (entry->row))
    tactus_exam_row_show (TACTUS_EXAM_ROW (entry->row), text);
  else
    tactus_editable_show (entry->row, text);

  if (entry->item != TACTUS_DAN_TITLE)
    return;

  heading =
      g_markup_printf_escaped ("%u. %s", entry->song + 1, *text != '\0' ? text : _ ("Untitled"));
  adw_preferences_row_set_title (
      ADW_PREFERENCES_ROW (gtk_list_box_get_row_at_index (self->songs, (int) entry->song)),
      heading);
}

static void
tactus_dan_panel_update (TactusPanel *panel, guint what)
{
  TactusDanPanel *self = TACTUS_DAN_PANEL (panel);
  g_autofree char *old_outline = NULL;

  if (!(what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART | TACTUS_CHANGE_TOOLS)))
    return;

  old_outline = self->outline;
  self->outline = dup_outline (self);
  if (g_strcmp0 (self->outline, old_outline) != 0)
    make_rows (self);

  for (guint i = 0; i < self->entries->len; i++)
    show_entry (self, &g_array_index (self->entries, Entry, i));
}

static void
add_song_cb (TactusDanPanel *self)
{
  tactus_song_view_return_focus (self);
  self->open_song = count_songs (self);
  tactus_workspace_run (tactus_panel_get_workspace (self), "add-dan-song", NULL);
}

static void
tactus_dan_panel_finalize (GObject *object)
{
  g_array_unref (TACTUS_DAN_PANEL (object)->entries);
  g_free (TACTUS_DAN_PANEL (object)->outline);

  G_OBJECT_CLASS (tactus_dan_panel_parent_class)->finalize (object);
}

static void
tactus_dan_panel_class_init (TactusDanPanelClass *klass)
{
  static const char *const actions[] = { "dan.go-to", "dan.choose-audio", "dan.remove-song",
                                         "dan.add-exam", "dan.remove-exam" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_dan_panel_finalize;
  TACTUS_PANEL_CLASS (klass)->update = tactus_dan_panel_update;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, cancel_cb, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], "(uu)", action_cb);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-dan-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusDanPanel, songs);
  gtk_widget_class_bind_template_callback (widget_class, add_song_cb);
}

static void
tactus_dan_panel_init (TactusDanPanel *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
tactus_dan_panel_suits (const TactusEditorState *state)
{
  return state->map->dan_songs->len > 0
         || tactus_song_get_course (state->song, state->chart) == TACTUS_COURSE_DAN;
}
