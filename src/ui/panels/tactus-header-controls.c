/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-header-row-private.h"

#include <glib/gi18n.h>

#include "ui/tactus-thumbnail.h"
#include "ui/tactus-widgets.h"
#include "ui/window/tactus-window-choosing.h"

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
    tactus_editable_show (self->widget, g_variant_get_string (value, NULL));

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

void
tactus_header_build_text (TactusHeaderRow *self, const char *title)
{
  self->widget = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, NULL);
  tactus_header_row_watch_text (self);

  if (self->header->choices != NULL)
    add_menu (self);
}

static void
show_text (TactusHeaderRow *self, const char *value)
{
  const TactusHeaderChoice *choices = self->header->choices;
  int index = choices != NULL ? tactus_header_find_choice (choices, value) : -1;

  tactus_editable_show (self->widget, value);
  if (choices != NULL)
    g_simple_action_set_state (self->pick,
                               g_variant_new_string (index >= 0 ? choices[index].value : ""));
}

char *
tactus_header_read_text (TactusHeaderRow *self)
{
  return g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->widget)));
}

static void
show_subtitle (TactusHeaderRow *self, const char *value)
{
  gsize length = tactus_subtitle_measure_prefix (value);

  tactus_editable_show (self->widget, value + length);
  g_simple_action_set_state (self->pick, g_variant_new_take_string (g_strndup (value, length)));
}

static char *
read_subtitle (TactusHeaderRow *self)
{
  g_autoptr (GVariant) prefix = g_action_get_state (G_ACTION (self->pick));
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->widget));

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
  tactus_header_build_text (self, title);
  add_action (self, "document-open-symbolic", _ ("Choose Audio"), "win.choose-audio");
}

static void
build_demo_start (TactusHeaderRow *self, const char *title)
{
  tactus_header_build_text (self, title);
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
  tactus_header_build_text (self, title);
  g_signal_connect_swapped (
      tactus_header_row_add_button (self->widget, "document-open-symbolic", _ ("Choose a File")),
      "clicked", G_CALLBACK (choose_file_cb), self);
}

static void
build_picture (TactusHeaderRow *self, const char *title)
{
  build_file (self, title);
  self->part = tactus_thumbnail_new ();
  adw_entry_row_add_prefix (ADW_ENTRY_ROW (self->widget), self->part);
}

static void
show_picture (TactusHeaderRow *self, const char *value)
{
  TactusDocument *document =
      tactus_workspace_get_document (tactus_panel_get_workspace (self->panel));

  show_text (self, value);
  tactus_thumbnail_show (self->part, tactus_document_get_folder (document), value);
}

static void
build_preview_start (TactusHeaderRow *self, const char *title)
{
  tactus_header_build_text (self, title);
  gtk_widget_add_css_class (self->widget, "crowded");
  add_action (self, "find-location-symbolic", _ ("Set to the Cursor"),
              "win.start-preview-at-cursor");
  add_action (self, "media-playback-start-symbolic", _ ("Play the Preview"),
              "win.play-song-preview");
}
static const TactusHeaderControls text_controls = { tactus_header_build_text, show_text,
                                                    tactus_header_read_text };
static const TactusHeaderControls subtitle_controls = { tactus_header_build_text, show_subtitle,
                                                        read_subtitle };
static const TactusHeaderControls audio_controls = { build_audio, show_text,
                                                     tactus_header_read_text };
static const TactusHeaderControls file_controls = { build_file, show_text,
                                                    tactus_header_read_text };
static const TactusHeaderControls picture_controls = { build_picture, show_picture,
                                                       tactus_header_read_text };
static const TactusHeaderControls demo_start_controls = { build_demo_start, show_text,
                                                          tactus_header_read_text };
static const TactusHeaderControls preview_start_controls = { build_preview_start, show_text,
                                                             tactus_header_read_text };

const TactusHeaderControls *const tactus_header_controls[TACTUS_N_HEADER_TYPES] = {
  [TACTUS_HEADER_TEXT] = &text_controls,
  [TACTUS_HEADER_SUBTITLE] = &subtitle_controls,
  [TACTUS_HEADER_AUDIO] = &audio_controls,
  [TACTUS_HEADER_FILE] = &file_controls,
  [TACTUS_HEADER_PICTURE] = &picture_controls,
  [TACTUS_HEADER_NUMBER] = &text_controls,
  [TACTUS_HEADER_TEMPO] = &text_controls,
  [TACTUS_HEADER_DEMO_START] = &demo_start_controls,
  [TACTUS_HEADER_PREVIEW_START] = &preview_start_controls,
  [TACTUS_HEADER_VOLUME] = &tactus_volume_controls,
  [TACTUS_HEADER_STARS] = &tactus_stars_controls,
  [TACTUS_HEADER_COUNT] = &text_controls,
  [TACTUS_HEADER_COUNTS] = &text_controls,
  [TACTUS_HEADER_SCORE_INIT] = &text_controls,
  [TACTUS_HEADER_SCORE_DIFF] = &text_controls,
  [TACTUS_HEADER_CHOICE] = &tactus_choice_controls,
  [TACTUS_HEADER_SWITCH] = &tactus_switch_controls,
  [TACTUS_HEADER_EXAM] = &tactus_exam_controls,
};
