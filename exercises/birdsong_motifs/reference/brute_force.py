def shared_motifs(songs: list[str], min_birds: int, min_notes: int) -> int:
    motifs = {
        song[i:j]
        for song in songs
        for i in range(len(song))
        for j in range(i + min_notes, len(song) + 1)
    }
    return sum(sum(motif in song for song in songs) >= min_birds for motif in motifs)
