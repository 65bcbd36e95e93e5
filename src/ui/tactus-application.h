/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define TACTUS_RESOURCES "/org/tactus/Tactus"

#define TACTUS_TYPE_APPLICATION (tactus_application_get_type ())
G_DECLARE_FINAL_TYPE (TactusApplication, tactus_application, TACTUS, APPLICATION, AdwApplication)

TactusApplication *tactus_application_new (void);
