/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-sounds-panel.h"

#include <glib/gi18n.h>

#include "ui/panels/tactus-sound-view.h"
#include "ui/tactus-application.h"
#include "ui/tactus-menu.h"
#include "ui/tactus-refresher.h"
#include "ui/tactus-widgets.h"
#include "ui/window/tactus-song-view.h"

struct _TactusSoundsPanel
{
  TactusPanel parent_instance;

  GtkEditable *search;
  GtkDropDown *filter;
  GtkStack *stack;
  TactusSoundView *view;
  GtkLabel *empty;
  GtkLabel *summary;
  GtkWidget *buttons;
  GtkWidget *hear_everything;
  GtkMenuButton *rename;
  GtkEditable *new_name;
  GtkLabel *refusal;
  GtkMenuButton *more;

  GArray *list;              /* of TactusSoundEntry; NULL at first */
  TactusSoundFolder *folder; /* that was last listed */
  TactusRefresher listing;
};

typedef struct
{
  TactusSong *song;
  guint chart;
  TactusSoundFolder *folder;
  GArray *list;
} Listing;

G_DEFINE_FINAL_TYPE (TactusSoundsPanel, tactus_sounds_panel, TACTUS_TYPE_PANEL)

static void
update_summary (TactusSoundsPanel *self)
{
  guint counts[TACTUS_N_SOUND_FILTERS] = { 0 };
  g_autofree char *text = NULL;

  for (guint i = 0; i < self->list->len; i++)
    for (guint filter = 0; filter < TACTUS_N_SOUND_FILTERS; filter++)
      counts[filter] +=
          tactus_sound_entry_passes (&g_array_index (self->list, TactusSoundEntry, i), filter);

  text = g_strdup_printf (_ ("%u used · %u unused · %u missing"), counts[TACTUS_SOUNDS_USED],
                          counts[TACTUS_SOUNDS_UNUSED], counts[TACTUS_SOUNDS_MISSING]);
  gtk_label_set_text (self->summary, text);
}

static void
query_changed_cb (TactusSoundsPanel *self)
{
  gboolean has_lines;

  if (self->list == NULL)
    return;

  has_lines =
      tactus_sound_view_show (self->view, self->list, gtk_drop_down_get_selected (self->filter),
                              gtk_editable_get_text (self->search));
  gtk_label_set_text (self->empty,
                      self->list->len > 0
                          ? _ ("No sounds match")
                          : _ ("Drop audio files here, or add them with the + button"));
  gtk_stack_set_visible_child (self->stack,
                               has_lines ? GTK_WIDGET (self->view) : GTK_WIDGET (self->empty));
}

static TactusSoundFolder *
get_folder (TactusSoundsPanel *self)
{
  return tactus_sound_bank_get_folder (
      tactus_workspace_get_sounds (tactus_panel_get_workspace (self)));
}

static gpointer
prepare_listing (gpointer owner)
{
  TactusSoundsPanel *self = owner;
  const TactusEditorState *state = tactus_panel_get_state (self);
  Listing *listing = g_new (Listing, 1);

  g_clear_pointer (&self->folder, tactus_sound_folder_unref);
  self->folder = tactus_sound_folder_ref (get_folder (self));
  *listing = (Listing){ tactus_song_ref (state->song), state->chart,
                        state->folder != NULL ? tactus_sound_folder_ref (self->folder) : NULL };

  return listing;
}

static void
list_worker (gpointer data)
{
  Listing *listing = data;

  listing->list = tactus_sound_list_new (listing->song, listing->chart, listing->folder);
  tactus_song_unref (listing->song);
  g_clear_pointer (&listing->folder, tactus_sound_folder_unref);
}

static gboolean
finish_listing (gpointer owner, gpointer data)
{
  TactusSoundsPanel *self = owner;
  g_autofree Listing *listing = data;

  g_clear_pointer (&self->list, g_array_unref);
  self->list = listing->list;

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return FALSE;

  query_changed_cb (self);
  update_summary (self);

  return TRUE;
}

static void
update_list (TactusSoundsPanel *self)
{
  static const TactusRefresherFuncs funcs = { prepare_listing, list_worker, finish_listing };

  tactus_refresher_request (&self->listing, &funcs, self);
}

static void
leave_cb (TactusSoundsPanel *self)
{
  GtkWidget *popover = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  else
    tactus_song_view_return_focus (self);
}

static void
search_activate_cb (TactusSoundsPanel *self)
{
  tactus_sound_view_pick_first (self->view);
}

static void
stop_search_cb (TactusSoundsPanel *self)
{
  gtk_editable_set_text (self->search, "");
  leave_cb (self);
}

static void
rename_shown_cb (TactusSoundsPanel *self)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  g_autofree char *stem = g_strdelimit (
      tactus_sound_name_dup_stem (tactus_chart_get_sound_name (state->map->chart, state->sound)),
      "\\", '/');
  g_autofree char *base = g_path_get_basename (stem);

  gtk_editable_set_text (self->new_name, *stem != '\0' ? base : "");
  gtk_editable_select_region (self->new_name, 0, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), FALSE);
}

static void
rename_cb (TactusSoundsPanel *self)
{
  g_autoptr (GError) error = NULL;

  if (tactus_workspace_try (tactus_panel_get_workspace (self), "rename-sound",
                            gtk_editable_get_text (self->new_name), &error))
    gtk_menu_button_popdown (self->rename);
  else
    gtk_label_set_text (self->refusal, error->message);

  gtk_widget_set_visible (GTK_WIDGET (self->refusal), error != NULL);
}

static void
tactus_sounds_panel_update (TactusPanel *panel, guint what)
{
  TactusSoundsPanel *self = TACTUS_SOUNDS_PANEL (panel);

  if ((what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART)) || self->folder != get_folder (self))
    update_list (self);

  if (what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART))
    tactus_widget_set_fields_sensitive (self->rename,
                                        tactus_panel_get_state (self)->map->chart->sounds->len > 0);
  if (what & TACTUS_CHANGE_TOOLS)
    gtk_widget_set_visible (
        self->hear_everything,
        tactus_muting_is_active (tactus_workspace_get_muting (tactus_panel_get_workspace (self))));
}

static void
tactus_sounds_panel_finalize (GObject *object)
{
  TactusSoundsPanel *self = TACTUS_SOUNDS_PANEL (object);

  g_clear_pointer (&self->list, g_array_unref);
  g_clear_pointer (&self->folder, tactus_sound_folder_unref);

  G_OBJECT_CLASS (tactus_sounds_panel_parent_class)->finalize (object);
}

static void
tactus_sounds_panel_class_init (TactusSoundsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_sounds_panel_finalize;
  TACTUS_PANEL_CLASS (klass)->update = tactus_sounds_panel_update;

  g_type_ensure (TACTUS_TYPE_SOUND_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-sounds-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, search);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, filter);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, view);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, hear_everything);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, rename);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, new_name);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, refusal);
  gtk_widget_class_bind_template_child (widget_class, TactusSoundsPanel, more);
  gtk_widget_class_bind_template_callback (widget_class, query_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);
  gtk_widget_class_bind_template_callback (widget_class, rename_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, rename_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
}

static void
tactus_sounds_panel_init (TactusSoundsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tactus_menu_button_set_menu (self->more, "sounds_menu");
}

GtkWidget *
tactus_sounds_panel_new_chooser (void)
{
  TactusSoundsPanel *self =
      g_object_new (TACTUS_TYPE_SOUNDS_PANEL, "width-request", 320, "height-request", 400, NULL);

  gtk_widget_set_visible (self->buttons, FALSE);

  return GTK_WIDGET (self);
}
