/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-header-row-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-number.h"
#include "ui/tactus-application.h"
#include "ui/tactus-controllers.h"
#include "ui/tactus-thumbnail.h"
#include "ui/tactus-widgets.h"
#include "ui/window/tactus-window-choosing.h"

#define SLIDER_WIDTH 130

static void
set_text (GtkWidget *editable, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (editable)), text))
    gtk_editable_set_text (GTK_EDITABLE (editable), text);
}

static const char *
get_text (GtkWidget *editable)
{
  return gtk_editable_get_text (GTK_EDITABLE (editable));
}

static void
create_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  const TactusHeader *header = ((TactusHeaderRow *) user_data)->header;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  for (const TactusHeaderChoice *choice = header->choices; choice->value != NULL; choice++)
    {
      g_autofree char *action = g_strconcat ("header.pick::", choice->value, NULL);

      g_menu_append (menu, Q_ (choice->title), action);
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
pick_cb (TactusHeaderRow *self, GVariant *value)
{
  g_simple_action_set_state (self->pick, value);
  if (self->header->type != TACTUS_HEADER_SUBTITLE)
    set_text (self->widget, g_variant_get_string (value, NULL));

  tactus_header_row_chosen (self);
}

static void
add_menu (TactusHeaderRow *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "tooltip-text", _ ("Choices"), "valign",
                                    GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  self->pick =
      g_simple_action_new_stateful ("pick", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_swapped (self->pick, "change-state", G_CALLBACK (pick_cb), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->pick));
  gtk_widget_insert_action_group (button, "header", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_menu_cb, self, NULL);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (self->widget), button);
}

static void
build_text (TactusHeaderRow *self, const char *title)
{
  self->widget = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, NULL);
  tactus_header_row_watch_text (self, self->widget);

  if (self->header->choices != NULL)
    add_menu (self);
}

static void
show_text (TactusHeaderRow *self, const char *value)
{
  const TactusHeaderChoice *choices = self->header->choices;
  int index = choices != NULL ? tactus_header_find_choice (choices, value) : -1;

  set_text (self->widget, value);
  if (choices != NULL)
    g_simple_action_set_state (self->pick,
                               g_variant_new_string (index >= 0 ? choices[index].value : ""));
}

static char *
read_text (TactusHeaderRow *self)
{
  return g_strdup (get_text (self->widget));
}

static void
show_subtitle (TactusHeaderRow *self, const char *value)
{
  gsize length = tactus_subtitle_measure_prefix (value);

  set_text (self->widget, value + length);
  g_simple_action_set_state (self->pick, g_variant_new_take_string (g_strndup (value, length)));
}

static char *
read_subtitle (TactusHeaderRow *self)
{
  g_autoptr (GVariant) prefix = g_action_get_state (G_ACTION (self->pick));
  const char *text = get_text (self->widget);

  return tactus_subtitle_measure_prefix (text) > 0
             ? g_strdup (text)
             : g_strconcat (g_variant_get_string (prefix, NULL), text, NULL);
}

static void
add_action (TactusHeaderRow *self, const char *icon, const char *tooltip, const char *action)
{
  gtk_actionable_set_action_name (
      GTK_ACTIONABLE (tactus_header_row_add_button (self->widget, icon, tooltip)), action);
}

static void
build_audio (TactusHeaderRow *self, const char *title)
{
  build_text (self, title);
  add_action (self, "document-open-symbolic", _ ("Choose Audio"), "win.choose-audio");
}

static void
build_demo_start (TactusHeaderRow *self, const char *title)
{
  build_text (self, title);
  gtk_widget_add_css_class (self->widget, "crowded");
  add_action (self, "find-location-symbolic", _ ("Set to the Cursor"), "win.start-demo-at-cursor");
  add_action (self, "media-playback-start-symbolic", _ ("Play from Here"), "win.play-demo");
}

static void
choose_file_cb (TactusHeaderRow *self)
{
  g_autofree char *prefix = g_strconcat (self->header->name, ":", NULL);

  tactus_window_choose_file_for (
      TACTUS_WINDOW (gtk_widget_get_root (self->widget)), Q_ (self->header->title),
      self->header->type == TACTUS_HEADER_PICTURE ? TACTUS_FILES_PICTURES : TACTUS_FILES_ANY,
      "set-header", prefix);
}

static void
build_file (TactusHeaderRow *self, const char *title)
{
  build_text (self, title);
  g_signal_connect_swapped (
      tactus_header_row_add_button (self->widget, "document-open-symbolic", _ ("Choose a File")),
      "clicked", G_CALLBACK (choose_file_cb), self);
}

static void
build_picture (TactusHeaderRow *self, const char *title)
{
  build_file (self, title);
  self->parts[0] = tactus_thumbnail_new ();
  adw_entry_row_add_prefix (ADW_ENTRY_ROW (self->widget), self->parts[0]);
}

static void
show_picture (TactusHeaderRow *self, const char *value)
{
  TactusDocument *document =
      tactus_workspace_get_document (tactus_panel_get_workspace (self->panel));

  show_text (self, value);
  tactus_thumbnail_show (self->parts[0], tactus_document_get_folder (document), value);
}

static void
build_preview_start (TactusHeaderRow *self, const char *title)
{
  build_text (self, title);
  gtk_widget_add_css_class (self->widget, "crowded");
  add_action (self, "find-location-symbolic", _ ("Set to the Cursor"),
              "win.start-preview-at-cursor");
  add_action (self, "media-playback-start-symbolic", _ ("Play the Preview"),
              "win.play-song-preview");
}

static void
slid_cb (TactusHeaderRow *self, GtkRange *slider)
{
  g_autofree char *text = tactus_number_to_string (round (gtk_range_get_value (slider)));

  if (self->is_showing)
    return;

  set_text (self->widget, text);
  if (!self->is_sliding)
    tactus_header_row_chosen (self);
}

/* A drag only changes the text until it ends, so that it is one step. */
static gboolean
slider_event_cb (TactusHeaderRow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->is_sliding = TRUE;

  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    {
      self->is_sliding = FALSE;
      tactus_header_row_chosen (self);
    }

  return GDK_EVENT_PROPAGATE;
}

/* The wheel is for scrolling the panel, which must not edit what passes under the pointer. */
static void
ignore_wheel (GtkWidget *widget)
{
  tactus_controllers_set_phase (widget, GTK_TYPE_EVENT_CONTROLLER_SCROLL, GTK_PHASE_NONE);
}

static void
build_slider (TactusHeaderRow *self, const char *title)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 1);
  GtkEventController *events = gtk_event_controller_legacy_new ();

  build_text (self, title);
  gtk_widget_add_css_class (self->widget, "crowded");
  self->parts[0] = slider;
  g_object_set (slider, "width-request", SLIDER_WIDTH, "round-digits", 0, "focus-on-click", FALSE,
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (slider), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  ignore_wheel (slider);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (slider_event_cb), self);
  g_signal_connect_swapped (slider, "value-changed", G_CALLBACK (slid_cb), self);
  gtk_widget_add_controller (self->widget, events);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (self->widget), slider);
}

static void
show_slider (TactusHeaderRow *self, const char *value)
{
  double number = 0;

  set_text (self->widget, value);
  if (!tactus_number_parse (value, &number) && self->header->usual != NULL)
    tactus_number_parse (self->header->usual, &number);

  gtk_range_set_value (GTK_RANGE (self->parts[0]), number);
}

static void
show_stars (TactusHeaderRow *self, const char *value)
{
  const TactusSong *song = tactus_panel_get_state (self->panel)->song;
  guint most = tactus_course_get_max_stars (tactus_song_get_course (song, self->chart));
  GtkRange *slider = GTK_RANGE (self->parts[0]);

  if (gtk_adjustment_get_upper (gtk_range_get_adjustment (slider)) != most)
    {
      g_autofree char *title = g_strdup_printf (_ ("Stars, 1–%u"), most);

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->widget), title);
      gtk_range_set_range (slider, 1, most);
    }

  show_slider (self, value);
}

/* @chooser is a combo row or a drop-down. */
static GtkWidget *
fill_chooser (TactusHeaderRow *self, GtkWidget *chooser, const TactusHeaderChoice *choices)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (const TactusHeaderChoice *choice = choices; choice->value != NULL; choice++)
    gtk_string_list_append (titles, Q_ (choice->title));

  g_object_set (chooser, "model", titles, NULL);
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (tactus_header_row_chosen),
                            self);

  return chooser;
}

static guint
count_choices (const TactusHeaderChoice *choices)
{
  guint n_choices = 0;

  while (choices[n_choices].value != NULL)
    n_choices++;

  return n_choices;
}

static void
show_chooser (GtkWidget *chooser, const TactusHeaderChoice *choices, const char *value)
{
  tactus_chooser_show (chooser, count_choices (choices), tactus_header_find_choice (choices, value),
                       value);
}

static const char *
read_chooser (GtkWidget *chooser, const TactusHeaderChoice *choices, const char *shown)
{
  guint index;

  g_object_get (chooser, "selected", &index, NULL);

  return index < count_choices (choices) ? choices[index].value : shown;
}

static void
build_choice (TactusHeaderRow *self, const char *title)
{
  self->widget = fill_chooser (self, g_object_new (ADW_TYPE_COMBO_ROW, "title", title, NULL),
                               self->header->choices);
  if (self->header->hint != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self->widget), _ (self->header->hint));
}

static void
show_choice (TactusHeaderRow *self, const char *value)
{
  show_chooser (self->widget, self->header->choices, value);
}

static char *
read_choice (TactusHeaderRow *self)
{
  return g_strdup (read_chooser (self->widget, self->header->choices, self->shown));
}

static void
build_switch (TactusHeaderRow *self, const char *title)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  self->parts[0] = toggle;
  self->widget =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", toggle, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->widget), toggle);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (tactus_header_row_chosen), self);
}

static void
show_switch (TactusHeaderRow *self, const char *value)
{
  gtk_switch_set_active (GTK_SWITCH (self->parts[0]), *value != '\0' && !g_str_equal (value, "0"));
}

static char *
read_switch (TactusHeaderRow *self)
{
  return g_strdup (gtk_switch_get_active (GTK_SWITCH (self->parts[0])) ? "1" : "");
}

static void
build_exam (TactusHeaderRow *self, const char *title)
{
  static const char *const ids[TACTUS_N_EXAM_PARTS] = { "type", "pass", "gold", "range" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TACTUS_RESOURCES "/ui/tactus-exam-row.ui");

  for (int i = 0; i < TACTUS_N_EXAM_PARTS; i++)
    self->parts[i] = GTK_WIDGET (gtk_builder_get_object (builder, ids[i]));

  self->widget =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "title", title, "activatable", FALSE, "focusable",
                    FALSE, "child", gtk_builder_get_object (builder, "box"), NULL);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  fill_chooser (self, self->parts[TACTUS_EXAM_TYPE], tactus_exam_types);
  fill_chooser (self, self->parts[TACTUS_EXAM_RANGE], tactus_exam_ranges);
  tactus_header_row_watch_text (self, self->parts[TACTUS_EXAM_PASS]);
  tactus_header_row_watch_text (self, self->parts[TACTUS_EXAM_GOLD]);
}

static void
show_exam (TactusHeaderRow *self, const char *value)
{
  g_auto (GStrv) parts = tactus_exam_split (*value != '\0' ? value : ",0,0");

  show_chooser (self->parts[TACTUS_EXAM_TYPE], tactus_exam_types, parts[TACTUS_EXAM_TYPE]);
  show_chooser (self->parts[TACTUS_EXAM_RANGE], tactus_exam_ranges, parts[TACTUS_EXAM_RANGE]);
  set_text (self->parts[TACTUS_EXAM_PASS], parts[TACTUS_EXAM_PASS]);
  set_text (self->parts[TACTUS_EXAM_GOLD], parts[TACTUS_EXAM_GOLD]);
  gtk_widget_set_visible (gtk_widget_get_parent (self->parts[TACTUS_EXAM_RANGE]), *value != '\0');
}

static char *
read_exam (TactusHeaderRow *self)
{
  g_auto (GStrv) shown = tactus_exam_split (self->shown);
  const char *type =
      read_chooser (self->parts[TACTUS_EXAM_TYPE], tactus_exam_types, shown[TACTUS_EXAM_TYPE]);
  const char *range =
      read_chooser (self->parts[TACTUS_EXAM_RANGE], tactus_exam_ranges, shown[TACTUS_EXAM_RANGE]);

  return *type == '\0' ? g_strdup ("")
                       : g_strjoin (",", type, get_text (self->parts[TACTUS_EXAM_PASS]),
                                    get_text (self->parts[TACTUS_EXAM_GOLD]), range, NULL);
}

const TactusHeaderControls tactus_header_controls[TACTUS_N_HEADER_TYPES] = {
  [TACTUS_HEADER_TEXT] = { build_text, show_text, read_text },
  [TACTUS_HEADER_SUBTITLE] = { build_text, show_subtitle, read_subtitle },
  [TACTUS_HEADER_AUDIO] = { build_audio, show_text, read_text },
  [TACTUS_HEADER_FILE] = { build_file, show_text, read_text },
  [TACTUS_HEADER_PICTURE] = { build_picture, show_picture, read_text },
  [TACTUS_HEADER_NUMBER] = { build_text, show_text, read_text },
  [TACTUS_HEADER_TEMPO] = { build_text, show_text, read_text },
  [TACTUS_HEADER_DEMO_START] = { build_demo_start, show_text, read_text },
  [TACTUS_HEADER_PREVIEW_START] = { build_preview_start, show_text, read_text },
  [TACTUS_HEADER_VOLUME] = { build_slider, show_slider, read_text },
  [TACTUS_HEADER_STARS] = { build_slider, show_stars, read_text },
  [TACTUS_HEADER_COUNT] = { build_text, show_text, read_text },
  [TACTUS_HEADER_COUNTS] = { build_text, show_text, read_text },
  [TACTUS_HEADER_SCORE_INIT] = { build_text, show_text, read_text },
  [TACTUS_HEADER_SCORE_DIFF] = { build_text, show_text, read_text },
  [TACTUS_HEADER_CHOICE] = { build_choice, show_choice, read_choice },
  [TACTUS_HEADER_SWITCH] = { build_switch, show_switch, read_switch },
  [TACTUS_HEADER_EXAM] = { build_exam, show_exam, read_exam },
};
