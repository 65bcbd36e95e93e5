/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define TACTUS_TYPE_WELCOME (tactus_welcome_get_type ())
G_DECLARE_FINAL_TYPE (TactusWelcome, tactus_welcome, TACTUS, WELCOME, AdwBin)
