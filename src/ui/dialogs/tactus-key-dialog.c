/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-key-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/dialogs/tactus-dialogs.h"
#include "ui/tactus-keymap.h"

typedef struct
{
  AdwMessageDialog *dialog;
  TactusFamily family;
  char *action;
  char *keys;
  guint index;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->action);
  g_free (request->keys);
  g_free (request);
}

static AdwMessageDialog *
new_dialog (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (tactus_dialog_new_message (parent, heading, body));

  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));

  return dialog;
}

/* The dialog owns it. */
static Request *
add_request (AdwMessageDialog *dialog, TactusFamily family, const char *action, const char *keys)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ dialog, family, g_strdup (action), g_strdup (keys) };
  g_object_set_data_full (G_OBJECT (dialog), "request", request, request_free);

  return request;
}

static void
reassign_cb (Request *request)
{
  tactus_keymap_set (request->family, request->action, request->keys);
}

void
tactus_key_dialog_assign (GtkWindow *parent,
                          TactusFamily family,
                          const char *action,
                          const char *keys)
{
  g_autofree char *conflicts = tactus_keymap_describe_conflicts (family, action, keys);
  AdwMessageDialog *dialog;

  if (conflicts == NULL)
    {
      tactus_keymap_set (family, action, keys);
      return;
    }

  dialog = new_dialog (parent, _ ("Reassign Key?"), conflicts);
  adw_message_dialog_add_response (dialog, "reassign", _ ("_Reassign"));
  adw_message_dialog_set_response_appearance (dialog, "reassign", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "reassign");
  g_signal_connect_swapped (dialog, "response::reassign", G_CALLBACK (reassign_cb),
                            add_request (dialog, family, action, keys));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
replace_key (Request *request, const char *key)
{
  g_auto (GStrv) names = tactus_keymap_split (request->keys);
  g_autoptr (GString) keys = g_string_new (NULL);
  guint n_names = g_strv_length (names);

  for (guint i = 0; i < MAX (n_names, request->index + 1); i++)
    g_string_append_printf (keys, "%s ", i == request->index ? key : names[i]);

  tactus_key_dialog_assign (gtk_window_get_transient_for (GTK_WINDOW (request->dialog)),
                            request->family, request->action, keys->str);
}

static void
remove_cb (Request *request)
{
  replace_key (request, "");
}

/* Shift is a part of “?”, but stays a modifier of letters and of keys that print nothing. */
static char *
name_key (GdkEvent *event, guint key, GdkModifierType modifiers)
{
  if (g_unichar_isgraph (gdk_keyval_to_unicode (key))
      && gdk_keyval_to_lower (key) == gdk_keyval_to_upper (key))
    modifiers &= ~(gdk_key_event_get_consumed_modifiers (event) & GDK_SHIFT_MASK);

  return gtk_accelerator_name (key == GDK_KEY_ISO_Left_Tab ? GDK_KEY_Tab : key, modifiers);
}

static gboolean
key_pressed_cb (GtkEventController *controller,
                guint key,
                guint code,
                GdkModifierType state,
                Request *request)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  g_autofree char *name = name_key (event, key, modifiers);

  if (gdk_key_event_is_modifier (event) || (key == GDK_KEY_Escape && modifiers == 0))
    return GDK_EVENT_PROPAGATE;

  replace_key (request, key == GDK_KEY_BackSpace && modifiers == 0 ? "" : name);
  gtk_window_close (GTK_WINDOW (request->dialog));

  return GDK_EVENT_STOP;
}

void
tactus_key_dialog_capture (GtkWindow *parent,
                           TactusFamily family,
                           const TactusShortcut *shortcut,
                           guint index)
{
  g_auto (GStrv) names = tactus_keymap_split (shortcut->keys);
  gboolean replaces = index < g_strv_length (names);
  g_autofree char *label = tactus_shortcuts_dup_label (replaces ? names[index] : NULL);
  g_autofree char *body =
      replaces ? g_strdup_printf (_ ("It replaces %s for “%s”. Backspace removes the key."), label,
                                  shortcut->title)
               : g_strdup_printf (_ ("It will run “%s”."), shortcut->title);
  AdwMessageDialog *dialog = new_dialog (parent, _ ("Press the New Key"), body);
  Request *request = add_request (dialog, family, shortcut->action, shortcut->keys);
  GtkEventController *controller = gtk_event_controller_key_new ();

  request->index = MIN (index, g_strv_length (names));
  if (replaces)
    adw_message_dialog_add_response (dialog, "remove", _ ("Remove"));
  g_signal_connect_swapped (dialog, "response::remove", G_CALLBACK (remove_cb), request);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "key-pressed", G_CALLBACK (key_pressed_cb), request);
  gtk_widget_add_controller (GTK_WIDGET (dialog), controller);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
tactus_key_dialog_reset_all (GtkWindow *parent)
{
  AdwMessageDialog *dialog =
      new_dialog (parent, _ ("Reset All Keys?"),
                  _ ("Your changes for both taiko and EZ2 charts will be lost."));

  adw_message_dialog_add_response (dialog, "reset", _ ("_Reset All"));
  adw_message_dialog_set_response_appearance (dialog, "reset", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect (dialog, "response::reset", G_CALLBACK (tactus_keymap_reset_all), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}
