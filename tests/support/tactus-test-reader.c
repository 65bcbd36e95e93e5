/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-reader.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define ROOT "/org/a11y/atspi/accessible/root"
#define ACCESSIBLE "org.a11y.atspi.Accessible"

#define WINDOW_DEPTH 2

/* The bits of AtspiStateType. */
#define FOCUSABLE (1U << 11)
#define FOCUSED (1U << 12)

typedef struct
{
  GDBusConnection *bus;
  const char *owner;
  const char *path;
  guint depth;
  const char *title; /* of the windows to look into */
} Node;

/* NULL for a widget that has gone meanwhile. */
static GVariant *
call (const Node *node, const char *interface, const char *method, GVariant *parameters)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (node->bus, node->owner, node->path, interface, method,
                                   parameters, NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);

  return reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
}

static gboolean
read_control (const Node *node, TactusTestControl *control)
{
  g_autoptr (GVariant) states = call (node, ACCESSIBLE, "GetState", NULL);

  g_autoptr (GVariant) name = call (node, "org.freedesktop.DBus.Properties", "Get",
                                    g_variant_new ("(ss)", ACCESSIBLE, "Name"));
  g_autoptr (GVariant) text = name != NULL ? g_variant_get_variant (name) : NULL;
  g_autoptr (GVariant) role = NULL;
  guint32 bits;

  if (states == NULL || text == NULL)
    return FALSE;

  g_variant_get_child (states, 0, "u", &bits);

  control->name = g_variant_dup_string (text, NULL);
  control->depth = node->depth;
  control->is_focusable = (bits & FOCUSABLE) != 0;
  control->is_focused = (bits & FOCUSED) != 0;

  role = control->is_focusable ? call (node, ACCESSIBLE, "GetRoleName", NULL) : NULL;
  control->role = g_strdup (role != NULL ? g_variant_get_string (role, NULL) : "");

  return TRUE;
}

static void
walk (const Node *node, const char *trail, GArray *controls)
{
  g_autoptr (GVariant) children = call (node, ACCESSIBLE, "GetChildren", NULL);

  for (gsize i = 0; children != NULL && i < g_variant_n_children (children); i++)
    {
      Node child = { node->bus, .depth = node->depth + 1, .title = node->title };
      TactusTestControl control;

      g_variant_get_child (children, i, "(&s&o)", &child.owner, &child.path);
      if (!read_control (&child, &control))
        continue;

      control.trail = g_strconcat (trail, "/", control.name, NULL);
      g_array_append_val (controls, control);
      if (child.depth != WINDOW_DEPTH || g_regex_match_simple (child.title, control.name, 0, 0))
        walk (&child, control.trail, controls);
    }
}

static void
control_clear (gpointer data)
{
  TactusTestControl *control = data;

  g_free (control->role);
  g_free (control->name);
  g_free (control->trail);
}

GArray *
tactus_test_reader_list (TactusTestWindow *window, const char *title)
{
  GArray *controls = g_array_new (FALSE, FALSE, sizeof (TactusTestControl));

  g_array_set_clear_func (controls, control_clear);
  walk (&(Node){ tactus_test_window_get_bus (window), REGISTRY, ROOT, .title = title }, "",
        controls);

  return controls;
}

static gboolean
has_focus (TactusTestWindow *window, gconstpointer name)
{
  g_autoptr (GArray) controls = tactus_test_reader_list (window, "");

  for (guint i = 0; i < controls->len; i++)
    if (g_array_index (controls, TactusTestControl, i).is_focused
        && g_str_equal (g_array_index (controls, TactusTestControl, i).name, name))
      return TRUE;

  return FALSE;
}

void
tactus_test_reader_wait_for_focus (TactusTestWindow *window, const char *name)
{
  tactus_test_window_wait (window, has_focus, name, name);
}
