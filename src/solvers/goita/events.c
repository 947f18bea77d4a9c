#include "solvers/goita/events.h"

static bool compare(int held, const TokeruGoitaEvent *event)
{
    switch (event->comparison) {
    case TOKERU_GOITA_EQUAL:
        return held == event->number;
    case TOKERU_GOITA_NOT_EQUAL:
        return held != event->number;
    case TOKERU_GOITA_FEWER:
        return held < event->number;
    case TOKERU_GOITA_AT_MOST:
        return held <= event->number;
    case TOKERU_GOITA_MORE:
        return held > event->number;
    default:
        return held >= event->number;
    }
}

int tokeru_goita_count_held(TokeruGoitaWho who, const int *held)
{
    if (who == TOKERU_GOITA_US)
        return held[TOKERU_GOITA_ME] + held[TOKERU_GOITA_PARTNER];
    if (who == TOKERU_GOITA_THEM)
        return held[TOKERU_GOITA_NEXT] + held[TOKERU_GOITA_PREVIOUS];
    return held[who];
}

static bool event_holds(const TokeruGoitaEvent *event, const int *held)
{
    if (event->who < TOKERU_GOITA_ANYONE)
        return compare(tokeru_goita_count_held(event->who, held), event);
    int seats = 0;
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++)
        seats += compare(held[seat], event);
    return event->who == TOKERU_GOITA_ANYONE ? seats > 0 : seats == TOKERU_GOITA_SEATS;
}

bool tokeru_goita_events_hold(const TokeruGoitaEvents *events, int kind, const int *held)
{
    for (int i = 0; i < events->length; i++)
        if ((int)events->events[i].kind == kind && !event_holds(&events->events[i], held))
            return false;
    return true;
}

bool tokeru_goita_events_name(const TokeruGoitaEvents *events, int kind)
{
    for (int i = 0; i < events->length; i++)
        if ((int)events->events[i].kind == kind)
            return true;
    return false;
}

bool tokeru_goita_events_concern(const TokeruGoitaEvents *events, int seat)
{
    int held[TOKERU_GOITA_SEATS] = {0};
    held[seat] = 1;
    for (int i = 0; i < events->length; i++) {
        TokeruGoitaWho who = events->events[i].who;
        if (who >= TOKERU_GOITA_ANYONE || tokeru_goita_count_held(who, held) > 0)
            return true;
    }
    return false;
}
