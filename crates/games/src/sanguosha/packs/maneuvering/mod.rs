//! Maneuvering (军争篇): 52 more cards, with fire, thunder, Wine and chains.

pub mod cards;
